import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solver", "0002_form_submission"),
    ]

    operations = [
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
    ]
