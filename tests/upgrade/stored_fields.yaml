# The fields of each Stored class. Add a new class, or a new field under `optional`. Change nothing else.
AgentConfig:
  required: name business tone language greeting models capabilities has_live_staff staff_hours
    uses_built_in_brain remembers turn_model_calls turn_seconds errors_in_a_row context_tokens turn_tokens
    turn_cost conversation_tokens conversation_cost customer_day_tokens customer_day_cost shop_day_tokens
    shop_day_cost call_seconds
  optional: uses_own_words other_languages
AgentMessage:
  required: text
  optional: author memo closed_offers
Article:
  required: title text
  optional: vectors embedded_by
Button:
  optional: topic order lines quantity everything verdict detail most
Card:
  required: order amount amount_text currency lines rules test
CardLine:
  required: label evidence amount amount_text
  optional: arithmetic
Choice:
  required: label
  optional: detail most
Choices:
  required: options
Chosen:
  required: label quantity
ClaimCase:
  required: claims ledger history now repeat_days
  optional: wants was_offered is_acceptance granted automatic
Complaint:
  optional: topics picks fine details text
Content: {}
CurrencyLimits:
  required: review_above daily_cap photo_above late_minimum
CustomerMessage:
  required: text
  optional: author accept decline withdraw appeal person order choose photo form
DialogueState:
  optional: order open last asked about buttons misses wants_goods call
ErrorNote:
  required: code text
  optional: client_id
Form:
  required: name description title questions
FormCard:
  required: title fields
FormField:
  required: name label required type
  optional: options
GuardTrace:
  required: outcome cause
  optional: model withheld
HandOffNote:
  required: text
  optional: ticket with_staff forwarded
HttpTool:
  required: name description url method arguments read_only
  optional: secret
Kind:
  required: name description
Knowledge:
  required: name description articles
Listed:
  required: name description arguments
McpServer:
  required: name description url allowed read_only
  optional: secret listed
Message:
  required: author text
ModelConfig:
  required: name
  optional: job base_url secret api reasoning_effort temperature max_output_tokens input_price output_price
ModelTrace:
  required: model text reasoning calls input_tokens cached_tokens output_tokens cost ms
OfferCard:
  required: order amount amount_text currency lines rules test id expires_at wants_photo
Pick:
  optional: order lines topic quantity is_plural is_part mention fit
PolicyValues:
  required: name problems late_minutes very_late_minutes very_late_percent overdue_minutes claim_hours
    payment_claim_days return_days repeat_orders repeat_days fresh_minutes never_refundable limits
  optional: part_percent
Progress:
  required: text
  optional: language is_writing
ReadingTrace:
  required: text
ReceiptCard:
  required: order amount amount_text currency lines rules test refund status status_text can_withdraw
    can_appeal
Remote:
  required: name description url
  optional: secret
Skill:
  required: name description instructions
StaffMessage:
  required: text user
  optional: author
Table:
  required: name description columns rows
  optional: customer_column
ToolTrace:
  required: name arguments result is_error ms
Trial:
  required: scenario faults wrongly_paid calls tokens cost turn_seconds guards transcript
  optional: left_undecided
Workflow:
  required: name description inputs steps
