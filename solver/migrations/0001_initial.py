# ruff: noqa: E501
import uuid

import django.contrib.auth.models
import django.contrib.auth.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import solver.models.rates


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="DictionaryVersion",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("digest", models.CharField(db_index=True, max_length=64)),
                ("word_count", models.PositiveIntegerField()),
                ("size", models.PositiveBigIntegerField(help_text="Bytes, counted against the account's allowance.")),
                ("note", models.CharField(blank=True, help_text="Where its words came from.", max_length=200)),
                ("report_json", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("visitor", models.CharField(blank=True, max_length=64)),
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
                ("kind", models.CharField(max_length=10)),
                ("game", models.CharField(max_length=30)),
                ("letters", models.CharField(help_text="A summary, to show and to search.", max_length=200)),
                ("title", models.CharField(blank=True, max_length=100)),
                ("starred", models.BooleanField(default=False)),
                ("share_token", models.CharField(blank=True, max_length=64, null=True, unique=True)),
                ("count", models.PositiveBigIntegerField(blank=True, null=True)),
                ("total_score", models.PositiveBigIntegerField(blank=True, null=True)),
                ("complete", models.BooleanField(default=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "A user with that username already exists."},
                        help_text="Required. 150 characters or fewer. Letters, digits and @/./+/-/_ only.",
                        max_length=150,
                        unique=True,
                        validators=[django.contrib.auth.validators.UnicodeUsernameValidator()],
                        verbose_name="username",
                    ),
                ),
                ("first_name", models.CharField(blank=True, max_length=150, verbose_name="first name")),
                ("last_name", models.CharField(blank=True, max_length=150, verbose_name="last name")),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="email address")),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                ("date_joined", models.DateTimeField(default=django.utils.timezone.now, verbose_name="date joined")),
                (
                    "api_rate",
                    models.CharField(
                        blank=True,
                        help_text="Calls over all of the account's keys, such as 6000/minute. Empty for the site's default.",
                        max_length=100,
                        validators=[solver.models.rates.validate_rate],
                        verbose_name="API rate",
                    ),
                ),
                (
                    "batch_rate",
                    models.CharField(
                        blank=True,
                        help_text="Puzzles sent in batches, such as 1000000/hour. Empty for the site's default.",
                        max_length=100,
                        validators=[solver.models.rates.validate_rate],
                    ),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "user",
                "verbose_name_plural": "users",
                "abstract": False,
            },
            managers=[
                ("objects", django.contrib.auth.models.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="ApiKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100)),
                ("prefix", models.CharField(editable=False, max_length=12)),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("last_used_at", models.DateTimeField(blank=True, editable=False, null=True)),
                ("revoked_at", models.DateTimeField(blank=True, null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="api_keys",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "API key",
                "ordering": ["-created_at"],
            },
        ),
        migrations.CreateModel(
            name="Batch",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("size", models.PositiveIntegerField()),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="batches", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "batches",
            },
        ),
        migrations.CreateModel(
            name="Dictionary",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(max_length=80, unique=True)),
                ("name", models.CharField(max_length=100)),
                ("language", models.CharField(default="en", max_length=10)),
                ("public", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "owner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="dictionaries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "dictionaries",
            },
        ),
        migrations.CreateModel(
            name="VersionWords",
            fields=[
                (
                    "version",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="words",
                        serialize=False,
                        to="solver.dictionaryversion",
                    ),
                ),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name="dictionaryversion",
            name="dictionary",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="versions", to="solver.dictionary"
            ),
        ),
        migrations.CreateModel(
            name="DictionaryImport",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("visitor", models.CharField(blank=True, max_length=64)),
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
                ("upload", models.BinaryField()),
                ("upload_size", models.PositiveBigIntegerField(default=0)),
                ("filename", models.CharField(blank=True, max_length=200)),
                ("language", models.CharField(blank=True, help_text="Of the upload.", max_length=10)),
                (
                    "changes",
                    models.JSONField(blank=True, default=dict, help_text="The words to `add` and to `remove`."),
                ),
                ("note", models.CharField(help_text="What the new version will say of its origin.", max_length=200)),
                (
                    "stage",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "Waiting for its turn"),
                            (1, "Reading the words"),
                            (2, "Ranking and indexing the words"),
                            (3, "Saving"),
                        ],
                        default=0,
                    ),
                ),
                (
                    "dictionary",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="imports", to="solver.dictionary"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "base",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="solver.dictionaryversion",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="dictionary",
            name="current",
            field=models.ForeignKey(
                blank=True,
                help_text="Empty until the first import is done.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="solver.dictionaryversion",
            ),
        ),
        migrations.CreateModel(
            name="IdempotencyRecord",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key_digest", models.CharField(max_length=64)),
                ("request_digest", models.CharField(max_length=64)),
                ("made_id", models.CharField(max_length=36)),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="KeyUsage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("day", models.DateField()),
                ("requests", models.PositiveBigIntegerField(default=0)),
                (
                    "key",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="usage", to="solver.apikey"
                    ),
                ),
            ],
            options={
                "ordering": ["-day"],
            },
        ),
        migrations.CreateModel(
            name="PuzzleResult",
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
                ("json", models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name="puzzle",
            name="user",
            field=models.ForeignKey(
                blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="version",
            field=models.ForeignKey(
                blank=True,
                help_text="The uploaded dictionary as it was when the puzzle was sent.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="puzzles",
                to="solver.dictionaryversion",
            ),
        ),
        migrations.CreateModel(
            name="Scan",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("visitor", models.CharField(blank=True, max_length=64)),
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
                ("image", models.BinaryField()),
                ("puzzle", models.JSONField(blank=True, null=True)),
                ("doubtful", models.JSONField(blank=True, default=list)),
                (
                    "user",
                    models.ForeignKey(
                        blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="BatchChunk",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("visitor", models.CharField(blank=True, max_length=64)),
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
                ("start", models.PositiveIntegerField()),
                ("size", models.PositiveIntegerField()),
                ("failures", models.PositiveIntegerField(default=0)),
                ("puzzles", models.BinaryField(help_text="A JSON list, as it was sent.")),
                (
                    "lines",
                    models.BinaryField(default=b"", help_text="A line of JSON for each puzzle, compressed by zlib."),
                ),
                (
                    "batch",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="chunks", to="solver.batch"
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
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="batchchunk_due"
                    ),
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["user", "visitor"],
                        name="batchchunk_pile",
                    ),
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("user", None), ("visitor", ""), _connector="OR"),
                        name="batchchunk_has_one_owner",
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="dictionaryversion",
            constraint=models.UniqueConstraint(fields=("dictionary", "number"), name="one_version_a_number"),
        ),
        migrations.AddIndex(
            model_name="dictionaryimport",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="dictionaryimport_due"
            ),
        ),
        migrations.AddIndex(
            model_name="dictionaryimport",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["user", "visitor"], name="dictionaryimport_pile"
            ),
        ),
        migrations.AddConstraint(
            model_name="dictionaryimport",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("visitor", ""), _connector="OR"),
                name="dictionaryimport_has_one_owner",
            ),
        ),
        migrations.AddConstraint(
            model_name="idempotencyrecord",
            constraint=models.UniqueConstraint(fields=("user", "key_digest"), name="one_record_a_key"),
        ),
        migrations.AddConstraint(
            model_name="keyusage",
            constraint=models.UniqueConstraint(fields=("key", "day"), name="one_usage_row_a_day"),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="puzzle_due"),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["user", "visitor"], name="puzzle_pile"
            ),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(fields=["user", "-created_at", "-id"], name="puzzle_history"),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(fields=["visitor", "-created_at", "-id"], name="puzzle_visitor_history"),
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("visitor", ""), _connector="OR"), name="puzzle_has_one_owner"
            ),
        ),
        migrations.AddIndex(
            model_name="scan",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="scan_due"),
        ),
        migrations.AddIndex(
            model_name="scan",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["user", "visitor"], name="scan_pile"
            ),
        ),
        migrations.AddConstraint(
            model_name="scan",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("visitor", ""), _connector="OR"), name="scan_has_one_owner"
            ),
        ),
    ]
