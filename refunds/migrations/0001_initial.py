import uuid
from decimal import Decimal

import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import refunds.models.validators


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Agent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "slug",
                    models.SlugField(
                        editable=False,
                        help_text="The widget and the API name the agent by this.",
                        unique=True,
                        verbose_name="id",
                    ),
                ),
                ("name", models.CharField(help_text="What it calls itself.", max_length=100)),
                ("is_default", models.BooleanField(default=False, editable=False, verbose_name="default")),
                (
                    "business",
                    models.CharField(help_text="The shop's name, as customers know it.", max_length=100),
                ),
                ("tone", models.CharField(help_text="How a language model should sound.", max_length=250)),
                (
                    "language",
                    models.CharField(
                        choices=[
                            ("af", "Afrikaans"),
                            ("ar", "Arabic"),
                            ("ar-dz", "Algerian Arabic"),
                            ("ast", "Asturian"),
                            ("az", "Azerbaijani"),
                            ("bg", "Bulgarian"),
                            ("be", "Belarusian"),
                            ("bn", "Bengali"),
                            ("br", "Breton"),
                            ("bs", "Bosnian"),
                            ("ca", "Catalan"),
                            ("ckb", "Central Kurdish (Sorani)"),
                            ("cs", "Czech"),
                            ("cy", "Welsh"),
                            ("da", "Danish"),
                            ("de", "German"),
                            ("dsb", "Lower Sorbian"),
                            ("el", "Greek"),
                            ("en", "English"),
                            ("en-au", "Australian English"),
                            ("en-gb", "British English"),
                            ("eo", "Esperanto"),
                            ("es", "Spanish"),
                            ("es-ar", "Argentinian Spanish"),
                            ("es-co", "Colombian Spanish"),
                            ("es-mx", "Mexican Spanish"),
                            ("es-ni", "Nicaraguan Spanish"),
                            ("es-ve", "Venezuelan Spanish"),
                            ("et", "Estonian"),
                            ("eu", "Basque"),
                            ("fa", "Persian"),
                            ("fi", "Finnish"),
                            ("fr", "French"),
                            ("fy", "Frisian"),
                            ("ga", "Irish"),
                            ("gd", "Scottish Gaelic"),
                            ("gl", "Galician"),
                            ("he", "Hebrew"),
                            ("hi", "Hindi"),
                            ("hr", "Croatian"),
                            ("hsb", "Upper Sorbian"),
                            ("hu", "Hungarian"),
                            ("hy", "Armenian"),
                            ("ia", "Interlingua"),
                            ("id", "Indonesian"),
                            ("ig", "Igbo"),
                            ("io", "Ido"),
                            ("is", "Icelandic"),
                            ("it", "Italian"),
                            ("ja", "Japanese"),
                            ("ka", "Georgian"),
                            ("kab", "Kabyle"),
                            ("kk", "Kazakh"),
                            ("km", "Khmer"),
                            ("kn", "Kannada"),
                            ("ko", "Korean"),
                            ("ky", "Kyrgyz"),
                            ("lb", "Luxembourgish"),
                            ("lt", "Lithuanian"),
                            ("lv", "Latvian"),
                            ("mk", "Macedonian"),
                            ("ml", "Malayalam"),
                            ("mn", "Mongolian"),
                            ("mr", "Marathi"),
                            ("ms", "Malay"),
                            ("my", "Burmese"),
                            ("nb", "Norwegian Bokmål"),
                            ("ne", "Nepali"),
                            ("nl", "Dutch"),
                            ("nn", "Norwegian Nynorsk"),
                            ("os", "Ossetic"),
                            ("pa", "Punjabi"),
                            ("pl", "Polish"),
                            ("pt", "Portuguese"),
                            ("pt-br", "Brazilian Portuguese"),
                            ("ro", "Romanian"),
                            ("ru", "Russian"),
                            ("sk", "Slovak"),
                            ("sl", "Slovenian"),
                            ("sq", "Albanian"),
                            ("sr", "Serbian"),
                            ("sr-latn", "Serbian Latin"),
                            ("sv", "Swedish"),
                            ("sw", "Swahili"),
                            ("ta", "Tamil"),
                            ("te", "Telugu"),
                            ("tg", "Tajik"),
                            ("th", "Thai"),
                            ("tk", "Turkmen"),
                            ("tr", "Turkish"),
                            ("tt", "Tatar"),
                            ("udm", "Udmurt"),
                            ("ug", "Uyghur"),
                            ("uk", "Ukrainian"),
                            ("ur", "Urdu"),
                            ("uz", "Uzbek"),
                            ("vi", "Vietnamese"),
                            ("zh-hans", "Simplified Chinese"),
                            ("zh-hant", "Traditional Chinese"),
                        ],
                        default="en",
                        help_text="Of the widget and the reply templates, once you have translated them.",
                        max_length=10,
                    ),
                ),
                ("greeting", models.TextField(max_length=1000)),
                (
                    "uses_built_in_brain",
                    models.BooleanField(
                        default=True,
                        help_text="It answers stock requests, and takes over when the models fail. Otherwise a person does.",
                        verbose_name="use the built-in brain beside the models",
                    ),
                ),
                (
                    "remembers",
                    models.BooleanField(
                        default=False,
                        help_text="Show the model the customer's earlier tickets and refunds.",
                        verbose_name="remember customers",
                    ),
                ),
                (
                    "has_live_staff",
                    models.BooleanField(
                        default=True,
                        help_text="When off, a hand-off leaves a ticket and promises no live reply.",
                        verbose_name="human service",
                    ),
                ),
                (
                    "staff_hours",
                    models.CharField(
                        blank=True,
                        help_text="Such as Mon-Fri 09:00-17:00, Sat 10:00-14:00. Empty means any time.",
                        max_length=250,
                        validators=[refunds.models.validators.validate_hours],
                        verbose_name="working hours",
                    ),
                ),
                (
                    "turn_model_calls",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="model calls a turn",
                    ),
                ),
                (
                    "turn_seconds",
                    models.PositiveSmallIntegerField(
                        default=60,
                        help_text="A model that runs on a CPU needs several minutes.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(3600),
                        ],
                        verbose_name="seconds a turn",
                    ),
                ),
                (
                    "errors_in_a_row",
                    models.PositiveSmallIntegerField(
                        default=3,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="tool errors in a row",
                    ),
                ),
                (
                    "context_tokens",
                    models.PositiveIntegerField(
                        default=8000,
                        help_text="Older messages are left out.",
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="tokens of history",
                    ),
                ),
                (
                    "turn_tokens",
                    models.PositiveIntegerField(
                        default=50000,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="tokens a turn",
                    ),
                ),
                (
                    "turn_cost",
                    models.DecimalField(
                        decimal_places=4,
                        default=Decimal("0.10"),
                        max_digits=10,
                        validators=[django.core.validators.MinValueValidator(Decimal("0.0001"))],
                        verbose_name="US dollars a turn",
                    ),
                ),
                (
                    "conversation_tokens",
                    models.PositiveIntegerField(
                        default=200000,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="tokens a conversation",
                    ),
                ),
                (
                    "conversation_cost",
                    models.DecimalField(
                        decimal_places=4,
                        default=Decimal("0.50"),
                        max_digits=10,
                        validators=[django.core.validators.MinValueValidator(Decimal("0.0001"))],
                        verbose_name="US dollars a conversation",
                    ),
                ),
                (
                    "customer_day_tokens",
                    models.PositiveIntegerField(
                        default=400000,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="tokens a customer a day",
                    ),
                ),
                (
                    "customer_day_cost",
                    models.DecimalField(
                        decimal_places=4,
                        default=Decimal("1.00"),
                        max_digits=10,
                        validators=[django.core.validators.MinValueValidator(Decimal("0.0001"))],
                        verbose_name="US dollars a customer a day",
                    ),
                ),
                (
                    "shop_day_tokens",
                    models.PositiveIntegerField(
                        default=20000000,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="tokens a day",
                    ),
                ),
                (
                    "shop_day_cost",
                    models.DecimalField(
                        decimal_places=4,
                        default=Decimal("25.00"),
                        max_digits=10,
                        validators=[django.core.validators.MinValueValidator(Decimal("0.0001"))],
                        verbose_name="US dollars a day",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ApiKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("prefix", models.CharField(max_length=12, verbose_name="starts with")),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("scopes", models.JSONField(default=list, help_text="Empty means all of them.")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "verbose_name": "API key",
            },
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("actor", models.CharField(max_length=200)),
                ("action", models.CharField(max_length=50)),
                ("subject", models.CharField(db_index=True, max_length=150)),
                ("details", models.JSONField(blank=True, default=dict)),
            ],
            options={
                "verbose_name_plural": "audit log",
                "ordering": ["id"],
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Capability",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=30,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[a-z][a-z0-9_]*\\Z",
                                "Use small letters, digits and underscores, as in opening_hours.",
                            )
                        ],
                    ),
                ),
                ("kind", models.CharField(max_length=30)),
                ("description", models.CharField(max_length=300)),
            ],
            options={
                "verbose_name_plural": "capabilities",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Customer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reference", models.CharField(max_length=100, unique=True, verbose_name="id in the shop")),
                ("name", models.CharField(blank=True, max_length=250)),
                ("email", models.CharField(blank=True, max_length=250)),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=250, unique=True)),
                ("text", models.TextField()),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("kind", models.CharField(max_length=30)),
                ("content", models.JSONField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="SandboxRefund",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.UUIDField(unique=True)),
                ("order", models.CharField(db_index=True, max_length=100)),
                ("payment", models.CharField(max_length=100)),
                ("amount", models.PositiveBigIntegerField()),
                ("currency", models.CharField(max_length=3)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="AgentVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("snapshot", models.JSONField()),
                ("published_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "agent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="versions",
                        to="refunds.agent",
                    ),
                ),
                (
                    "published_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="agent",
            name="live",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="refunds.agentversion",
            ),
        ),
        migrations.AddField(
            model_name="agent",
            name="capabilities",
            field=models.ManyToManyField(blank=True, related_name="agents", to="refunds.capability"),
        ),
        migrations.CreateModel(
            name="Conversation",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "with_staff",
                    models.BooleanField(
                        default=False, help_text="Staff are replying, so the agent does not."
                    ),
                ),
                ("last_seq", models.PositiveIntegerField(default=0)),
                (
                    "asked_seq",
                    models.PositiveIntegerField(default=0, help_text="The customer's latest message."),
                ),
                (
                    "turn",
                    models.PositiveIntegerField(
                        default=0, help_text="The latest message taken up by a turn."
                    ),
                ),
                (
                    "answered_seq",
                    models.PositiveIntegerField(default=0, help_text="The latest message answered."),
                ),
                (
                    "staff_seq",
                    models.PositiveIntegerField(default=0, help_text="The latest message from staff."),
                ),
                (
                    "seen_seq",
                    models.PositiveIntegerField(
                        default=0, help_text="The latest event on the customer's screen."
                    ),
                ),
                (
                    "blanked_seq",
                    models.PositiveIntegerField(default=0, help_text="Words up to here have been erased."),
                ),
                (
                    "present_until",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="Ahead while a socket is open."
                    ),
                ),
                (
                    "asked_at",
                    models.DateTimeField(blank=True, help_text="When the customer last wrote.", null=True),
                ),
                (
                    "came_back",
                    models.BooleanField(default=False, help_text="The customer wrote again within 48 hours."),
                ),
                ("rating", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("rating_comment", models.TextField(blank=True)),
                (
                    "lease",
                    models.UUIDField(blank=True, help_text="Held by the turn that is running.", null=True),
                ),
                ("lease_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="conversations",
                        to="refunds.agentversion",
                    ),
                ),
                (
                    "customer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="conversations",
                        to="refunds.customer",
                    ),
                ),
            ],
            options={
                "permissions": [("join_conversation", "Can take over chats")],
            },
        ),
        migrations.CreateModel(
            name="ClaimRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "problem",
                    models.CharField(
                        choices=[
                            ("charged_twice", "Charged twice"),
                            ("cancelled", "Cancelled"),
                            ("missing_item", "Missing item"),
                            ("wrong_item", "Wrong item"),
                            ("quality", "Quality"),
                            ("return", "Return"),
                            ("late", "Late"),
                            ("not_delivered", "Not delivered"),
                            ("cancel", "Cancel"),
                        ],
                        max_length=20,
                    ),
                ),
                ("items", models.JSONField(default=list)),
                ("raised_at", models.DateTimeField()),
                ("awaits_delivery", models.BooleanField(default=False)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="claims",
                        to="refunds.conversation",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DraftCheck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("snapshot", models.JSONField()),
                ("total", models.PositiveIntegerField()),
                ("trials", models.JSONField(default=list)),
                ("live_trials", models.JSONField(default=list)),
                ("error", models.TextField(blank=True)),
                ("is_done", models.BooleanField(default=False)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "agent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="checks", to="refunds.agent"
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                (
                    "turn",
                    models.PositiveIntegerField(
                        help_text="The seq of the customer's message that it belongs to."
                    ),
                ),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("message", "Message"),
                            ("progress", "Progress"),
                            ("choices", "Choices"),
                            ("form", "Form"),
                            ("offer", "Offer"),
                            ("receipt", "Receipt"),
                            ("handoff", "Handoff"),
                            ("error", "Error"),
                            ("model_call", "Model Call"),
                            ("tool_call", "Tool Call"),
                            ("guard", "Guard"),
                        ],
                        max_length=20,
                    ),
                ),
                ("data", models.JSONField()),
                (
                    "client_id",
                    models.CharField(
                        blank=True, help_text="Lets a message be sent again safely.", max_length=100
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="events",
                        to="refunds.conversation",
                    ),
                ),
            ],
            options={
                "ordering": ["seq"],
            },
        ),
        migrations.CreateModel(
            name="GuestCode",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("email_digest", models.CharField(db_index=True, max_length=64)),
                ("caller_digest", models.CharField(db_index=True, max_length=64)),
                ("code_digest", models.CharField(max_length=64)),
                ("tries_left", models.PositiveSmallIntegerField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "customer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="refunds.customer",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="LanguageModel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(default=1, help_text="The lowest is tried first."),
                ),
                ("name", models.CharField(help_text="As the provider names it.", max_length=200)),
                (
                    "base_url",
                    models.CharField(
                        blank=True,
                        help_text="Such as https://openrouter.ai/api/v1. Empty means OPENAI_BASE_URL, or else OpenAI.",
                        max_length=500,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^https?://[^\\s/@]+(/[^\\s?]*)?\\Z",
                                "Give an http or https address with no key in it.",
                            )
                        ],
                        verbose_name="address",
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        blank=True,
                        help_text="ROUTER reads MAKEGOOD_SECRET_ROUTER. With no address, empty means OPENAI_API_KEY.",
                        max_length=60,
                        validators=[refunds.models.validators.validate_secret],
                        verbose_name="key's secret",
                    ),
                ),
                (
                    "api",
                    models.CharField(
                        choices=[
                            ("auto", "Chat Completions, unless the provider asks for Responses"),
                            ("chat", "Chat Completions"),
                            ("responses", "Responses"),
                        ],
                        default="auto",
                        max_length=20,
                        verbose_name="API",
                    ),
                ),
                (
                    "reasoning_effort",
                    models.CharField(blank=True, help_text="Such as none or low.", max_length=20),
                ),
                (
                    "temperature",
                    models.FloatField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2),
                        ],
                    ),
                ),
                (
                    "max_output_tokens",
                    models.PositiveIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="output tokens a call",
                    ),
                ),
                (
                    "input_price",
                    models.DecimalField(
                        blank=True,
                        decimal_places=4,
                        help_text="US dollars for a million tokens. Empty means the published price, if there is one.",
                        max_digits=10,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                    ),
                ),
                (
                    "output_price",
                    models.DecimalField(
                        blank=True,
                        decimal_places=4,
                        max_digits=10,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                    ),
                ),
                (
                    "agent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="language_models",
                        to="refunds.agent",
                    ),
                ),
            ],
            options={
                "ordering": ["position", "id"],
            },
        ),
        migrations.CreateModel(
            name="Mail",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=400, unique=True)),
                ("to", models.CharField(max_length=254)),
                ("subject", models.CharField(max_length=250)),
                ("body", models.TextField()),
                (
                    "next_attempt_at",
                    models.DateTimeField(help_text="Empty once it is sent or given up.", null=True),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "unless_seen",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="refunds.event",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ModelCall",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("model", models.CharField(max_length=200)),
                ("tokens", models.PositiveBigIntegerField()),
                (
                    "nanodollars",
                    models.PositiveBigIntegerField(help_text="Empty where the price is unknown.", null=True),
                ),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="model_calls",
                        to="refunds.conversation",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.CharField(max_length=100, unique=True)),
                ("merchant", models.CharField(blank=True, max_length=250)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("placed", "Placed"),
                            ("preparing", "Preparing"),
                            ("on_the_way", "On the way"),
                            ("delivered", "Delivered"),
                            ("cancelled", "Cancelled"),
                        ],
                        max_length=20,
                    ),
                ),
                ("currency", models.CharField(max_length=3)),
                ("as_of", models.DateTimeField()),
                (
                    "received_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="When this copy reached us."
                    ),
                ),
                ("placed_at", models.DateTimeField()),
                ("promised_at", models.DateTimeField(blank=True, null=True)),
                ("delivered_at", models.DateTimeField(blank=True, null=True)),
                ("eta", models.DateTimeField(blank=True, null=True)),
                ("cancelled_by", models.CharField(blank=True, max_length=20)),
                (
                    "cancelled_here",
                    models.BooleanField(default=False, help_text="No update from the shop undoes this."),
                ),
                ("delivery", models.JSONField(blank=True, default=dict)),
                ("discount", models.PositiveBigIntegerField(default=0)),
                ("tax", models.PositiveBigIntegerField(default=0)),
                ("delivery_fee", models.PositiveBigIntegerField(default=0)),
                ("service_fee", models.PositiveBigIntegerField(default=0)),
                ("tip", models.PositiveBigIntegerField(default=0)),
                ("total", models.PositiveBigIntegerField(default=0)),
                (
                    "digest",
                    models.CharField(blank=True, help_text="Of this copy as it was sent.", max_length=32),
                ),
                (
                    "customer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="orders",
                        to="refunds.customer",
                    ),
                ),
            ],
            options={
                "ordering": ["-placed_at", "-id"],
            },
        ),
        migrations.CreateModel(
            name="Offer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("replaced", "Replaced"),
                        ],
                        default="open",
                        max_length=20,
                    ),
                ),
                ("amount", models.PositiveBigIntegerField()),
                ("currency", models.CharField(max_length=3)),
                ("lines", models.JSONField(help_text="The terms: what each refund line would hold.")),
                ("needs_review", models.BooleanField()),
                (
                    "wants_photo",
                    models.BooleanField(default=False, help_text="A photo would spare it the review."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("expires_at", models.DateTimeField()),
                ("claims", models.ManyToManyField(related_name="offers", to="refunds.claimrecord")),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="offers",
                        to="refunds.conversation",
                    ),
                ),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="offers", to="refunds.order"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="claimrecord",
            name="order",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="claims", to="refunds.order"
            ),
        ),
        migrations.CreateModel(
            name="OrderLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reference", models.CharField(max_length=100, verbose_name="id in the shop")),
                ("name", models.CharField(max_length=250)),
                ("options", models.JSONField(blank=True, default=list)),
                ("quantity", models.PositiveIntegerField()),
                ("missing", models.PositiveIntegerField(default=0)),
                ("unit_price", models.PositiveBigIntegerField()),
                (
                    "paid",
                    models.PositiveBigIntegerField(help_text="For all units, after discounts and with tax."),
                ),
                ("refundable", models.BooleanField(default=True)),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lines", to="refunds.order"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Payment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reference", models.CharField(db_index=True, max_length=100)),
                (
                    "position",
                    models.PositiveSmallIntegerField(
                        help_text="Its place among the order's, earliest first."
                    ),
                ),
                (
                    "gateway",
                    models.CharField(
                        choices=[("sandbox", "Sandbox"), ("stripe", "Stripe"), ("manual", "Manual")],
                        max_length=20,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("authorized", "Authorized"),
                            ("captured", "Captured"),
                            ("voided", "Voided"),
                            ("disputed", "Disputed"),
                        ],
                        max_length=20,
                    ),
                ),
                ("amount", models.PositiveBigIntegerField()),
                ("captured_at", models.DateTimeField(blank=True, null=True)),
                (
                    "refunded",
                    models.PositiveBigIntegerField(default=0, help_text="The shop's running total."),
                ),
                (
                    "outside_by_shop",
                    models.PositiveBigIntegerField(
                        default=0, help_text="What the shop's total held beyond our own payouts."
                    ),
                ),
                (
                    "outside_by_gateway",
                    models.PositiveBigIntegerField(
                        default=0, help_text="Refunds at the gateway that are not ours."
                    ),
                ),
                ("disputed_at_gateway", models.BooleanField(default=False)),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="payments",
                        to="refunds.order",
                    ),
                ),
            ],
            options={
                "ordering": ["position", "id"],
            },
        ),
        migrations.CreateModel(
            name="Payout",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("held", "Held"),
                            ("queued", "Queued"),
                            ("sending", "Sending"),
                            ("unknown", "Outcome unknown"),
                            ("pending", "Pending at the gateway"),
                            ("due", "For the shop to pay"),
                            ("paid", "Paid"),
                            ("failed", "Failed"),
                            ("void", "Void"),
                        ],
                        default="held",
                        max_length=20,
                    ),
                ),
                ("amount", models.PositiveBigIntegerField()),
                (
                    "overcharge",
                    models.PositiveBigIntegerField(
                        default=0, help_text="How much of it returns an overcharge."
                    ),
                ),
                ("key", models.UUIDField(default=uuid.uuid4, unique=True, verbose_name="idempotency key")),
                ("attempts", models.PositiveIntegerField(default=0)),
                (
                    "next_attempt_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="Until then, it is left to the worker that has it.",
                    ),
                ),
                ("gateway_reference", models.CharField(blank=True, max_length=250)),
                ("failure", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("sent_at", models.DateTimeField(blank=True, null=True)),
                ("paid_at", models.DateTimeField(blank=True, null=True)),
                (
                    "payment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="payouts",
                        to="refunds.payment",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="ManualPayout",
            fields=[],
            options={
                "proxy": True,
                "default_permissions": (),
                "indexes": [],
                "constraints": [],
            },
            bases=("refunds.payout",),
        ),
        migrations.CreateModel(
            name="Photo",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("fingerprint", models.CharField(db_index=True, max_length=16)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "conversation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="photos",
                        to="refunds.conversation",
                    ),
                ),
                (
                    "order",
                    models.ForeignKey(
                        help_text="Set once it backs a claim.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="photos",
                        to="refunds.order",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Policy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100, unique=True)),
                (
                    "is_default",
                    models.BooleanField(
                        default=False,
                        help_text="It judges the orders of every merchant that no policy lists.",
                        verbose_name="default",
                    ),
                ),
                ("problems", models.JSONField(blank=True, default=list, verbose_name="problems covered")),
                (
                    "late_minutes",
                    models.PositiveIntegerField(
                        help_text="From here, the delivery fee goes back.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(525600),
                        ],
                        verbose_name="late from (minutes)",
                    ),
                ),
                (
                    "very_late_minutes",
                    models.PositiveIntegerField(
                        help_text="From here, a share of the items too.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(525600),
                        ],
                        verbose_name="very late from (minutes)",
                    ),
                ),
                (
                    "very_late_percent",
                    models.PositiveIntegerField(
                        validators=[django.core.validators.MaxValueValidator(100)],
                        verbose_name="share of the items (%)",
                    ),
                ),
                (
                    "overdue_minutes",
                    models.PositiveIntegerField(
                        help_text="An order still not delivered this long after the promise can be cancelled.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(525600),
                        ],
                        verbose_name="overdue from (minutes)",
                    ),
                ),
                (
                    "claim_hours",
                    models.PositiveIntegerField(
                        help_text="Counted from delivery.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30000),
                        ],
                        verbose_name="claims are open for (hours)",
                    ),
                ),
                (
                    "payment_claim_days",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30000),
                        ],
                        verbose_name="double charges and cancelled orders (days)",
                    ),
                ),
                (
                    "return_days",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30000),
                        ],
                        verbose_name="returns are open for (days)",
                    ),
                ),
                (
                    "repeat_orders",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30000),
                        ],
                        verbose_name="review after refunds on (other orders)",
                    ),
                ),
                (
                    "repeat_days",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30000),
                        ],
                        verbose_name="within (days)",
                    ),
                ),
                (
                    "fresh_minutes",
                    models.PositiveIntegerField(
                        help_text="A cancellation that rests on an older copy goes to review.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(525600),
                        ],
                        verbose_name="an order's copy is fresh for (minutes)",
                    ),
                ),
                (
                    "never_refundable",
                    models.TextField(blank=True, help_text="Item names, one on each line, in any case."),
                ),
            ],
            options={
                "verbose_name_plural": "policies",
                "ordering": ["-is_default", "name"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("is_default", True)),
                        fields=("is_default",),
                        name="one_default_policy",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("very_late_minutes__gte", models.F("late_minutes"))),
                        name="very_late_follows_late",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="PolicyLimits",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("currency", models.CharField(max_length=3)),
                (
                    "review_above",
                    models.PositiveBigIntegerField(help_text="Counts an order's refunds together."),
                ),
                (
                    "daily_cap",
                    models.PositiveBigIntegerField(
                        help_text="For all of the shop's automatic refunds in a day."
                    ),
                ),
                (
                    "photo_above",
                    models.PositiveBigIntegerField(help_text="Wrong or poor items above this need proof."),
                ),
                (
                    "late_minimum",
                    models.PositiveBigIntegerField(help_text="The least that a late order gets."),
                ),
                (
                    "policy",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="limits",
                        to="refunds.policy",
                    ),
                ),
            ],
            options={
                "verbose_name": "amounts for a currency",
                "verbose_name_plural": "amounts",
                "ordering": ["currency"],
            },
        ),
        migrations.CreateModel(
            name="PolicyMerchant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(help_text="As the orders name it, in any case.", max_length=250)),
                (
                    "policy",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="merchants",
                        to="refunds.policy",
                    ),
                ),
            ],
            options={
                "verbose_name": "merchant",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Refund",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("awaiting_approval", "Waiting for staff"),
                            ("awaiting_return", "Waiting for the goods"),
                            ("processing", "On its way"),
                            ("paid", "Paid"),
                            ("failed", "Failed"),
                            ("rejected", "Rejected"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        max_length=20,
                    ),
                ),
                ("amount", models.PositiveBigIntegerField()),
                (
                    "requested",
                    models.PositiveBigIntegerField(help_text="The amount before staff reduced it."),
                ),
                ("currency", models.CharField(max_length=3)),
                ("policy", models.JSONField(help_text="The values that judged it.")),
                (
                    "signals",
                    models.JSONField(
                        blank=True, default=list, help_text="Why it needs review: codes and texts."
                    ),
                ),
                (
                    "waived",
                    models.JSONField(
                        blank=True,
                        default=list,
                        help_text="The keys of the doubts that it was decided in spite of.",
                    ),
                ),
                (
                    "request_key",
                    models.UUIDField(
                        blank=True,
                        help_text="Lets a form that is sent twice grant once.",
                        null=True,
                        unique=True,
                    ),
                ),
                ("decided_at", models.DateTimeField(blank=True, null=True)),
                (
                    "overruled",
                    models.BooleanField(default=False, help_text="Staff rejected, reduced or withdrew it."),
                ),
                ("note", models.TextField(blank=True, help_text="Staff's reason, which the customer sees.")),
                (
                    "asked_at",
                    models.DateTimeField(
                        blank=True, help_text="When staff asked the customer about it.", null=True
                    ),
                ),
                ("answered_at", models.DateTimeField(blank=True, null=True)),
                ("goods_received_at", models.DateTimeField(blank=True, null=True)),
                ("created_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "conversation",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="refunds",
                        to="refunds.conversation",
                    ),
                ),
                (
                    "decided_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "granted_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "offer",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="refunds",
                        to="refunds.offer",
                    ),
                ),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="refunds",
                        to="refunds.order",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "permissions": [("decide_refund", "Can decide refunds")],
            },
        ),
        migrations.AddField(
            model_name="payout",
            name="refund",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="payouts", to="refunds.refund"
            ),
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("until", models.DateTimeField()),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "refund",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="attendances",
                        to="refunds.refund",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Approval",
            fields=[],
            options={
                "proxy": True,
                "default_permissions": (),
                "indexes": [],
                "constraints": [],
            },
            bases=("refunds.refund",),
        ),
        migrations.CreateModel(
            name="RefundLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("part", models.CharField(max_length=110)),
                ("name", models.CharField(blank=True, max_length=250)),
                ("units", models.PositiveIntegerField(default=0)),
                ("amount", models.PositiveBigIntegerField()),
                ("problem", models.CharField(max_length=20)),
                (
                    "rule",
                    models.CharField(
                        choices=[
                            ("late", "Late"),
                            ("very_late", "Very late"),
                            ("marked_missing", "Marked missing"),
                            ("reported_item", "Reported item"),
                            ("whole_order_unusable", "Whole order unusable"),
                            ("return", "Return"),
                            ("overdue", "Overdue"),
                            ("not_received", "Not received"),
                            ("cancel", "Cancel"),
                            ("cancelled", "Cancelled"),
                            ("duplicate", "Duplicate"),
                            ("excess", "Excess"),
                            ("goodwill", "Goodwill"),
                        ],
                        max_length=30,
                    ),
                ),
                ("evidence", models.TextField()),
                (
                    "refund",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="lines", to="refunds.refund"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="capability",
            name="revision",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="refunds.revision"
            ),
        ),
        migrations.CreateModel(
            name="Sample",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(db_index=True)),
                (
                    "verdict",
                    models.CharField(
                        choices=[("unread", "To read"), ("fine", "Fine"), ("flagged", "Flagged")],
                        default="unread",
                        max_length=20,
                    ),
                ),
                (
                    "conversation",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="sample",
                        to="refunds.conversation",
                    ),
                ),
                (
                    "read_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "daily sample",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Shop",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        default="Support", help_text="Heads the chat, and signs e-mails.", max_length=100
                    ),
                ),
                (
                    "colour",
                    models.CharField(
                        default="#0f766e",
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^#[0-9a-fA-F]{6}\\Z", "Give a colour such as #0f766e."
                            )
                        ],
                    ),
                ),
                (
                    "origins",
                    models.TextField(
                        blank=True,
                        help_text="One a line, such as https://shop.example.com.",
                        max_length=4000,
                        verbose_name="sites that may embed the chat",
                    ),
                ),
                (
                    "admits_guests",
                    models.BooleanField(
                        default=True,
                        help_text="A guest signs in with an order number and a code that we e-mail.",
                    ),
                ),
                (
                    "contact_note",
                    models.CharField(
                        blank=True,
                        help_text="How else to reach a person, such as “Call us on 020 7946 0000.”",
                        max_length=250,
                        verbose_name="note for a guest who cannot sign in",
                    ),
                ),
                (
                    "away_note",
                    models.CharField(
                        blank=True,
                        help_text="Such as “We answer on weekdays from 9 to 5.”",
                        max_length=250,
                        verbose_name="note for when nobody is at the desk",
                    ),
                ),
                (
                    "overdue_minutes",
                    models.PositiveIntegerField(
                        default=120,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="minutes until an approval is overdue",
                    ),
                ),
                (
                    "sample_size",
                    models.PositiveSmallIntegerField(
                        default=10,
                        validators=[django.core.validators.MaxValueValidator(500)],
                        verbose_name="transcripts in the daily sample",
                    ),
                ),
                (
                    "webhook_url",
                    models.CharField(
                        blank=True,
                        help_text="We post events here.",
                        max_length=500,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^https?://[^\\s/@?#]+([/?]\\S*)?\\Z",
                                "Give an http or https address with no key in it.",
                            )
                        ],
                        verbose_name="address for webhooks",
                    ),
                ),
                (
                    "orders_url",
                    models.CharField(
                        blank=True,
                        help_text="We ask here for a customer's orders, so you need not send them.",
                        max_length=500,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^https?://[^\\s/@?#]+([/?]\\S*)?\\Z",
                                "Give an http or https address with no key in it.",
                            )
                        ],
                        verbose_name="address for fresh orders",
                    ),
                ),
                (
                    "retention_days",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="After that, their words and photos are blanked for good. Empty keeps them.",
                        null=True,
                        validators=[django.core.validators.MinValueValidator(3)],
                        verbose_name="days to keep transcripts",
                    ),
                ),
                (
                    "swept_at",
                    models.DateTimeField(
                        editable=False, help_text="The worker's last sign of life.", null=True
                    ),
                ),
                (
                    "reviews_everything",
                    models.BooleanField(
                        default=False, editable=False, verbose_name="send every refund to review"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "shop",
                "default_permissions": ("view", "change"),
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_shop")],
            },
        ),
        migrations.CreateModel(
            name="ShopScenario",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True)),
                ("text", models.TextField(max_length=200000, verbose_name="orders, steps and expectation")),
                (
                    "source",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scenarios",
                        to="refunds.conversation",
                    ),
                ),
            ],
            options={
                "verbose_name": "scenario",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("open", "Open"), ("closed", "Closed")],
                        db_index=True,
                        default="open",
                        max_length=20,
                    ),
                ),
                (
                    "priority",
                    models.CharField(
                        choices=[("normal", "Normal"), ("high", "High"), ("urgent", "Urgent")],
                        default="normal",
                        max_length=20,
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("customer_asked", "The customer asked for a person"),
                            ("appeal", "The customer appeals"),
                            ("safety", "Safety"),
                            ("billing", "Billing"),
                            ("form", "The customer filled in a form"),
                            ("other", "The agent could not help"),
                            ("taken_over", "Staff took over the chat"),
                            ("flagged", "Ops flagged the transcript"),
                            ("payout_failed", "A payout failed"),
                            ("payout_stuck", "A payout is not settling"),
                            ("conflict", "The records contradict a refund"),
                        ],
                        max_length=20,
                    ),
                ),
                ("summary", models.TextField()),
                (
                    "key",
                    models.CharField(
                        blank=True, help_text="Names a fault, so that it is filed once.", max_length=250
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "assignee",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "conversation",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tickets",
                        to="refunds.conversation",
                    ),
                ),
                (
                    "customer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tickets",
                        to="refunds.customer",
                    ),
                ),
                (
                    "order",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tickets",
                        to="refunds.order",
                    ),
                ),
                (
                    "refund",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tickets",
                        to="refunds.refund",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="TicketNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "ticket",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notes", to="refunds.ticket"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("type", models.CharField(max_length=30)),
                ("data", models.JSONField()),
                (
                    "status",
                    models.CharField(
                        choices=[("pending", "Pending"), ("delivered", "Delivered"), ("failed", "Failed")],
                        default="pending",
                        max_length=20,
                    ),
                ),
                (
                    "attempts",
                    models.JSONField(default=list, help_text="When each was made, and what came of it."),
                ),
                ("next_attempt_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "customer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="webhooks",
                        to="refunds.customer",
                    ),
                ),
            ],
            options={
                "default_permissions": ("view", "change"),
            },
        ),
        migrations.AddConstraint(
            model_name="agentversion",
            constraint=models.UniqueConstraint(fields=("agent", "number"), name="one_version_per_number"),
        ),
        migrations.AddConstraint(
            model_name="agent",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_default", True)), fields=("is_default",), name="one_default_agent"
            ),
        ),
        migrations.AddIndex(
            model_name="conversation",
            index=models.Index(
                condition=models.Q(("asked_seq__gt", models.F("answered_seq"))),
                fields=["lease_until"],
                name="unanswered",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("type", "guard")), fields=["created_at", "conversation"], name="guards"
            ),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("conversation", "seq"), name="one_event_per_seq"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(
                condition=models.Q(("client_id", ""), _negated=True),
                fields=("conversation", "client_id"),
                name="one_event_per_client_id",
            ),
        ),
        migrations.AddIndex(
            model_name="mail",
            index=models.Index(
                condition=models.Q(("next_attempt_at__isnull", False)),
                fields=["next_attempt_at"],
                name="unsent",
            ),
        ),
        migrations.AddIndex(
            model_name="order",
            index=models.Index(fields=["customer", "-placed_at"], name="refunds_ord_custome_252284_idx"),
        ),
        migrations.AddIndex(
            model_name="order",
            index=models.Index(fields=["-placed_at", "-id"], name="refunds_ord_placed__b62e51_idx"),
        ),
        migrations.AddConstraint(
            model_name="orderline",
            constraint=models.UniqueConstraint(fields=("order", "reference"), name="one_line_per_id"),
        ),
        migrations.AddConstraint(
            model_name="orderline",
            constraint=models.CheckConstraint(
                condition=models.Q(("missing__lte", models.F("quantity"))), name="missing_within_quantity"
            ),
        ),
        migrations.AddConstraint(
            model_name="payment",
            constraint=models.UniqueConstraint(
                fields=("order", "reference"), name="one_payment_per_reference"
            ),
        ),
        migrations.AddConstraint(
            model_name="policylimits",
            constraint=models.UniqueConstraint(fields=("policy", "currency"), name="one_row_per_currency"),
        ),
        migrations.AddConstraint(
            model_name="policymerchant",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("name"),
                name="one_policy_per_merchant",
                violation_error_message="Merchant: a policy lists this name already.",
            ),
        ),
        migrations.AddIndex(
            model_name="refund",
            index=models.Index(fields=["status", "created_at"], name="refunds_ref_status_daa6e4_idx"),
        ),
        migrations.AddConstraint(
            model_name="refund",
            constraint=models.CheckConstraint(
                condition=models.Q(("amount__gt", 0), ("amount__lte", models.F("requested"))),
                name="refund_within_request",
            ),
        ),
        migrations.AddIndex(
            model_name="payout",
            index=models.Index(fields=["status", "next_attempt_at"], name="refunds_pay_status_8ab7f8_idx"),
        ),
        migrations.AddConstraint(
            model_name="payout",
            constraint=models.CheckConstraint(
                condition=models.Q(("amount__gt", 0), ("overcharge__lte", models.F("amount"))),
                name="payout_is_positive",
            ),
        ),
        migrations.AddConstraint(
            model_name="payout",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "void"), _negated=True),
                fields=("refund", "payment"),
                name="one_payout_per_payment",
            ),
        ),
        migrations.AddConstraint(
            model_name="ticket",
            constraint=models.UniqueConstraint(
                condition=models.Q(("key", ""), _negated=True), fields=("key",), name="one_ticket_per_fault"
            ),
        ),
        migrations.AddIndex(
            model_name="webhook",
            index=models.Index(
                condition=models.Q(("status", "pending")), fields=["next_attempt_at"], name="undelivered"
            ),
        ),
    ]
