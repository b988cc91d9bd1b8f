import django.db.models.deletion
import django.utils.timezone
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
    ]
