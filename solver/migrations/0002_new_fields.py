import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("solver", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="FormSubmission",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("browser_before", models.CharField(max_length=64)),
                ("browser_after", models.CharField(blank=True, db_index=True, max_length=64)),
                ("location", models.TextField(blank=True, help_text="Empty until the form has been handled.")),
                ("cookies", models.JSONField(default=list)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="StorageTally",
            fields=[
                ("holder", models.CharField(max_length=100, primary_key=True, serialize=False)),
                ("bytes", models.PositiveBigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="StoredResult",
            fields=[
                (
                    "puzzle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="result",
                        serialize=False,
                        to="solver.puzzle",
                    ),
                ),
                (
                    "language",
                    models.CharField(help_text="Of the words searched, for sorting and filtering.", max_length=10),
                ),
                (
                    "block_starts",
                    models.JSONField(
                        help_text="Where in `json` each block of answers starts, and then the other fields."
                    ),
                ),
                (
                    "ranks",
                    models.BinaryField(help_text="Each answer's score and whether it is common, compressed by zlib."),
                ),
                ("word_lines", models.BinaryField(help_text="Each answer's word on a line, compressed by zlib.")),
                (
                    "json",
                    models.BinaryField(
                        help_text="The Result with a line break before each answer, compressed by zlib."
                    ),
                ),
            ],
        ),
        migrations.RemoveIndex(
            model_name="puzzle",
            name="puzzle_history",
        ),
        migrations.RemoveIndex(
            model_name="puzzle",
            name="puzzle_visitor_history",
        ),
        migrations.AddField(
            model_name="batchchunk",
            name="address",
            field=models.CharField(blank=True, help_text="A keyed hash of a visitor's network address.", max_length=64),
        ),
        migrations.AddField(
            model_name="batchchunk",
            name="stored_bytes",
            field=models.PositiveBigIntegerField(default=0, help_text="With its lines, or room for short ones."),
        ),
        migrations.AddField(
            model_name="dictionaryimport",
            name="address",
            field=models.CharField(blank=True, help_text="A keyed hash of a visitor's network address.", max_length=64),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="address",
            field=models.CharField(blank=True, help_text="A keyed hash of a visitor's network address.", max_length=64),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="stored_bytes",
            field=models.PositiveBigIntegerField(default=0, help_text="With its result, or room for a usual one."),
        ),
        migrations.AddField(
            model_name="scan",
            name="address",
            field=models.CharField(blank=True, help_text="A keyed hash of a visitor's network address.", max_length=64),
        ),
        migrations.AddField(
            model_name="user",
            name="storage_mb",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="Room for saved puzzles and batches. Empty for the site's default.",
                null=True,
                verbose_name="storage, in MB",
            ),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="kind",
            field=models.CharField(max_length=30),
        ),
        migrations.AddIndex(
            model_name="batchchunk",
            index=models.Index(fields=["user", "status", "stored_bytes"], name="batchchunk_sizes"),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(fields=["user", "-created_at", "-id", "stored_bytes"], name="puzzle_history"),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(fields=["visitor", "-created_at", "-id", "stored_bytes"], name="puzzle_visitor_history"),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(fields=["address", "stored_bytes"], name="puzzle_address"),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="uncut_letters",
            field=models.TextField(blank=True, help_text="To search, when the summary is cut short."),
        ),
        migrations.AddField(
            model_name="dictionaryimport",
            name="column",
            field=models.CharField(blank=True, help_text="The name or number of the words' column.", max_length=100),
        ),
        migrations.AddField(
            model_name="dictionaryimport",
            name="layout",
            field=models.CharField(blank=True, help_text="Of the upload, if the owner gave it.", max_length=20),
        ),
        migrations.AddField(
            model_name="dictionaryimport",
            name="readings",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="The ways to read an ambiguous upload, which is kept until one is chosen.",
            ),
        ),
        migrations.CreateModel(
            name="Metric",
            fields=[
                (
                    "series",
                    models.CharField(
                        help_text="JSON: the name, the part and the labels.",
                        max_length=300,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("total", models.FloatField(default=0)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="batchchunk",
            name="batchchunk_pile",
        ),
        migrations.RemoveIndex(
            model_name="dictionaryimport",
            name="dictionaryimport_pile",
        ),
        migrations.RemoveIndex(
            model_name="puzzle",
            name="puzzle_pile",
        ),
        migrations.RemoveIndex(
            model_name="scan",
            name="scan_pile",
        ),
        migrations.AddIndex(
            model_name="batchchunk",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["user", "address"], name="batchchunk_backlog"
            ),
        ),
        migrations.AddIndex(
            model_name="dictionaryimport",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)),
                fields=["user", "address"],
                name="dictionaryimport_backlog",
            ),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["user", "address"], name="puzzle_backlog"
            ),
        ),
        migrations.AddIndex(
            model_name="scan",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["user", "address"], name="scan_backlog"
            ),
        ),
        migrations.AddField(
            model_name="scan",
            name="dictionary",
            field=models.CharField(blank=True, help_text="The slug to put in the puzzle, if any.", max_length=80),
        ),
        migrations.AddField(
            model_name="scan",
            name="language",
            field=models.CharField(
                blank=True, help_text="That dictionary's, which says what a tile can be.", max_length=10
            ),
        ),
        migrations.AddField(
            model_name="scan",
            name="other_games",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.CreateModel(
            name="Ranking",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("visitor", models.CharField(blank=True, max_length=64)),
                (
                    "address",
                    models.CharField(
                        blank=True, help_text="A keyed hash of a visitor's network address.", max_length=64
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("queued", "Queued"), ("running", "Running"), ("done", "Done"), ("failed", "Failed")],
                        default="queued",
                        max_length=10,
                    ),
                ),
                (
                    "queue",
                    models.CharField(choices=[("quick", "Quick"), ("slow", "Slow")], default="slow", max_length=10),
                ),
                ("priority", models.PositiveSmallIntegerField(default=0, help_text="0 is served first.")),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True,
                        default=django.utils.timezone.now,
                        help_text="When the sweep next looks: the end of the lease, if running. Empty once finished.",
                        null=True,
                    ),
                ),
                ("error", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("spec_json", models.TextField()),
                ("evidence", models.TextField(help_text="The puzzle's clue or photos.")),
                (
                    "scores",
                    models.JSONField(
                        blank=True, default=dict, help_text="By answer. Empty if no model could give any."
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="ranking_due"),
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["user", "address"],
                        name="ranking_backlog",
                    ),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("user", None), ("visitor", ""), _connector="OR"),
                        name="ranking_has_one_owner",
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="puzzle",
            name="made_json",
            field=models.TextField(blank=True, help_text="For a puzzle that was made here: its order, and its key."),
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("visitor", models.CharField(blank=True, max_length=64)),
                (
                    "address",
                    models.CharField(
                        blank=True, help_text="A keyed hash of a visitor's network address.", max_length=64
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("queued", "Queued"), ("running", "Running"), ("done", "Done"), ("failed", "Failed")],
                        default="queued",
                        max_length=10,
                    ),
                ),
                (
                    "queue",
                    models.CharField(choices=[("quick", "Quick"), ("slow", "Slow")], default="slow", max_length=10),
                ),
                ("priority", models.PositiveSmallIntegerField(default=0, help_text="0 is served first.")),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True,
                        default=django.utils.timezone.now,
                        help_text="When the sweep next looks: the end of the lease, if running. Empty once finished.",
                        null=True,
                    ),
                ),
                ("error", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("spec_json", models.TextField()),
                ("title", models.CharField(blank=True, max_length=100)),
                ("progress", models.FloatField(default=0, help_text="The share of a long search that is done.")),
                ("puzzle_json", models.TextField(blank=True)),
                (
                    "key_json",
                    models.TextField(blank=True, help_text="What was meant, where solving the puzzle does not tell."),
                ),
                (
                    "saved_id",
                    models.UUIDField(
                        blank=True, help_text="The puzzle that it was saved as, if that remains.", null=True
                    ),
                ),
                ("stored_bytes", models.PositiveBigIntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="orders",
                        to="solver.dictionaryversion",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="order_due"),
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)), fields=["user", "address"], name="order_backlog"
                    ),
                    models.Index(fields=["visitor", "stored_bytes"], name="order_visitor"),
                    models.Index(fields=["address", "stored_bytes"], name="order_address"),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("user", None), ("visitor", ""), _connector="OR"), name="order_has_one_owner"
                    )
                ],
            },
        ),
    ]
