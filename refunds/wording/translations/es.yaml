# Model-written.

finding:
  late: llegó tarde
  marked_missing: faltó incluir {items}
  several_missing: faltó incluir {items}
  duplicate: se te cobró más de una vez
  excess: se te cobró más que el total
  cancelled: fue cancelado

subject:
  missing_item: "{items} (sin entregar)"
  wrong_item: "{items} (error en el envío)"
  quality: "{items}"
  return: "{items}"
  everything: los artículos y los cargos
  one_item: "“{name}”"
  part: una parte de {item}

outcome:
  sorry: Lamento lo ocurrido.
  found: "Revisé el pedido {order}: {findings}."
  processing: >-
    Te estoy reembolsando {amount} a tu método de pago original. El comprobante indicará cuando ya esté
    pagado.
  awaiting_approval: >-
    El reembolso de {amount} del pedido {order} necesita la aprobación de una persona, así que está en espera.
    Te aviso por aquí en cuanto nuestro equipo decida.
  awaiting_return: >-
    Tu reembolso de {amount} del pedido {order} se pagará en cuanto recibamos los productos de vuelta.
  order_cancelled: El pedido {order} quedó cancelado.
  cancelled_unpaid: >-
    El pedido {order} quedó cancelado. No se cobró nada y, si hay alguna retención, tu banco la liberará
    automáticamente.

offer:
  items: Puedo reembolsarte {amount} por {subjects} del pedido {order}.
  return: Puedo reembolsarte {amount} por {subjects} del pedido {order}, una vez que recibamos la devolución.
  cancel: Puedo cancelar el pedido {order} y reembolsarte {amount}.
  overdue: >-
    El pedido {order} lleva mucho retraso. Puedes seguir esperando, o puedo cancelarlo y reembolsarte
    {amount}.
  cancel_unpaid: Puedo cancelar el pedido {order}. No se te ha cobrado nada por él.
  not_received: El pedido {order} nos figura como entregado, pero puedo solicitar un reembolso de {amount}.
  needs_review: Nuestro equipo tendría que aprobarlo primero.
  wants_photo: >-
    Si agregas una foto, puedo hacerlo de inmediato. Sin foto, nuestro equipo tendría que aprobarlo primero.
  ask: ¿Quieres que lo haga?
  changed: Algo cambió desde que te hice esa oferta, así que volví a calcularla.
  expired: Esa oferta venció, así que volví a calcularla.
  was_replaced: Esa oferta se reemplazó por una más reciente.
  declined: De acuerdo, no lo haré. ¿Puedo ayudarte con algo más?
  was_declined: Rechazaste esa oferta. Si cambiaste de opinión, dímelo y lo reviso de nuevo.
  was_accepted: Ya aceptaste esa oferta.
  unknown: No encuentro esa oferta en este chat.
  order_changed: El pedido {order} cambió desde que te hice esa oferta. Por favor, cuéntame de nuevo qué pasó.
  replacement: Puedo hacer que te envíen de nuevo {items} del pedido {order}, sin costo.
  credit: Puedo darte {amount} en crédito de la tienda por el pedido {order}.
  credit_once_back: >-
    Puedo darte {amount} en crédito de la tienda por el pedido {order}, una vez que recibamos la devolución.
  others: También puedes elegir {remedies}.
  ask_money: ¿Quieres el reembolso?
  ask_credit: ¿Quieres el crédito de la tienda?
  ask_replacement: ¿Quieres el reemplazo?
  no_credit: No puedo darte crédito de la tienda por eso.
  no_replacement: Yo no puedo gestionar un reemplazo en este caso, pero quizá una persona sí.
  lost: >-
    No nos consta que el pedido {order} se haya entregado, así que puedo solicitar un reembolso de {amount}.
  one_remedy: >-
    Cada oferta admite una sola solución. Si quieres varias, háblame de un artículo cada vez.

decline:
  already_refunded: Eso ya está cubierto, así que no queda nada más por reembolsar. {refunds}
  on_its_way: >-
    {status} Si llega {grace} o más después de la hora prometida, te haré un reembolso por el retraso sin que
    tengas que pedirlo.
  on_time: >-
    El pedido {order} estaba prometido para las {promised} y se entregó a las {delivered}, así que nos figura
    como entregado a tiempo.
  barely_late: >-
    El pedido {order} estaba prometido para las {promised} y se entregó a las {delivered}. Hacemos reembolsos
    por retrasos de {grace} o más, así que en este caso no puedo hacerlo.
  was_cancelled: El pedido {order} fue cancelado. {refunds}
  not_cancelled: El pedido {order} no nos figura como cancelado. {status}
  not_delivered_yet: "{status} Puedo reembolsar artículos una vez que se haya entregado."
  not_overdue: "{status} Si {grace} después de la hora prometida aún no ha llegado, puedo cancelarlo."
  too_late_to_cancel: "{status} Solo puedo cancelar un pedido antes de que se empiece a preparar."
  never_refundable: Nuestra política no permite reembolsos por {items}.
  not_covered: Nuestra política no cubre {problem}, así que no puedo gestionarlo para el pedido {order}.
  whole_order_not_covered: >-
    Nuestra política no cubre los pedidos de los que no llega nada, así que no puedo reembolsar el pedido
    {order}.
  window_closed: >-
    El plazo para este tipo de reclamación es de {window}, y para el pedido {order} terminó a las {closed}.
  staff_decided: >-
    Nuestro equipo ya tomó una decisión sobre el pedido {order}, así que le corresponde ver cualquier otra
    reclamación de ese pedido.
  charged_once: En el pedido {order} nos figura un total cobrado de {charged}, sin un segundo cobro.
  second_order: >-
    El pedido {order} se cobró una sola vez, por {charged}. El otro cobro es del pedido {other}, un pedido
    distinto por el mismo importe.
  authorization_hold: >-
    El pedido {order} no se cobró dos veces. El importe adicional de {hold} que quizá veas es una retención,
    no un cobro: tu banco la libera automáticamente, por lo general en el plazo de una semana.
  only_a_hold: >-
    El pedido {order} no se cobró dos veces. El importe de {hold} que quizá veas es una retención en tu
    tarjeta, no un cobro.
  cannot_confirm: Con nuestros registros no puedo saber si el pedido {order} todavía se puede cancelar.
  nothing_captured: No se ha cobrado nada por el pedido {order}, así que no hay nada que reembolsar.
  nothing_paid: No se pagó nada por eso en el pedido {order}, así que no hay nada que reembolsar.
  refunded_outside: La tienda ya reembolsó eso del pedido {order}, así que no me queda nada por reembolsar.
  disputed: >-
    Se abrió una disputa con tu banco por un pago del pedido {order}, así que no puedo reembolsarlo por aquí.
  offer_person: Si crees que hay un error, una persona puede revisarlo.
  still_to_come: "{status}"
  not_sent_yet: Eso no te ha llegado porque todavía no lo hemos enviado. {status}
  never_returned: Nuestra política no admite la devolución de {items}, salvo que haya un defecto.
  already_replaced: >-
    Ya enviamos un reemplazo de {items}, así que le pedí a nuestro equipo que decida. Te responderá en este
    chat.
  only_held: >-
    Lo que te corresponde por eso en el pedido {order} por ahora solo está retenido en tu tarjeta y no se ha
    cobrado. En cuanto se cobre, lo retomaré sin que tengas que pedirlo.

time:
  on_day: "{time} del {day}"

problem:
  late: entregas con retraso
  missing_item: artículos faltantes
  wrong_item: artículos equivocados
  quality: problemas de calidad
  not_delivered: pedidos que no llegan
  charged_twice: cobros duplicados
  cancel: cancelaciones
  cancelled: pedidos cancelados
  return: devoluciones

order:
  placed: El pedido {order} está registrado y aún no se ha empezado a preparar.
  preparing: El pedido {order} se está preparando.
  on_the_way: El pedido {order} está en camino.
  delivered: El pedido {order} fue entregado.
  delivered_at: El pedido {order} se entregó a las {time}.
  cancelled: El pedido {order} fue cancelado.
  eta: Debería llegar alrededor de las {time}.
  promised: Estaba prometido para las {time}.
  not_found: No encuentro el pedido {order} en tu cuenta.
  partly_sent: Ya se envió una parte del pedido {order}.
  shipped: Se envió el {day}.
  carrier: La empresa de transporte es {carrier}.
  tracking_number: El número de seguimiento es {number}.
  tracking_url: Puedes seguir el envío en {url}
  unsent: "Aún sin enviar: {items}."

refund:
  awaiting_approval: >-
    Tu reembolso de {amount} del pedido {order} está pendiente de que lo revise nuestro equipo.
  awaiting_return: Tu reembolso de {amount} del pedido {order} está pendiente de que recibamos los productos.
  processing: Tu reembolso de {amount} del pedido {order} está en camino.
  paid: Tu reembolso de {amount} del pedido {order} ya se pagó.
  failed: >-
    Tu reembolso de {amount} del pedido {order} no se pudo pagar por completo, y nuestro equipo lo está
    revisando.
  rejected: Nuestro equipo rechazó el reembolso de {amount} del pedido {order}.
  withdrawn: El reembolso de {amount} del pedido {order} se anuló.
  outside: La tienda reembolsó {amount} del pedido {order}.
  bank_delay: Puede tardar unos días hábiles en reflejarse en tu banco.
  reference: "Referencia: {reference}"
  owed: >-
    Te corresponde además un importe de {amount}, pero por ahora solo está retenido en tu tarjeta. Si se
    cobra, te lo devolvemos sin que tengas que pedirlo.

status:
  awaiting_approval: Pendiente de revisión
  awaiting_return: Esperando la devolución
  processing: En camino
  paid: Pagado
  failed: Fallido
  rejected: Rechazado
  withdrawn: Anulado
  being_prepared: En preparación
  issued: Emitido
  sent: Enviado

news:
  approved: Nuestro equipo aprobó tu reembolso de {amount} del pedido {order}.
  reduced: Nuestro equipo aprobó {amount} del total de {requested} solicitado para el pedido {order}.
  rejected: Nuestro equipo rechazó el reembolso de {amount} del pedido {order}.
  reason: "Motivo: {note}"
  remark: "Nuestro equipo añade: {note}"
  processing: El dinero ya va en camino.
  awaiting_return: Se pagará en cuanto recibamos los productos de vuelta.
  received: Ya recibimos los productos, así que tu reembolso de {amount} del pedido {order} está en camino.
  received_for_review: >-
    Ya recibimos los productos. Ahora tu reembolso de {amount} del pedido {order} está pendiente de que lo
    revise nuestro equipo.
  goodwill: Nuestro equipo te está reembolsando {amount} por el pedido {order}.
  failed: >-
    Lo siento, tu reembolso de {amount} del pedido {order} no se pudo pagar por completo. Le pedí a nuestro
    equipo que lo revise.
  retried: Nuestro equipo está enviando de nuevo tu reembolso de {amount} del pedido {order}.
  withdrawn: >-
    Nuestro equipo anuló el importe de {amount} que quedaba por pagar de tu reembolso del pedido {order}.
  withdrawn_by_customer: Anulé el reembolso de {amount} del pedido {order}.
  cannot_withdraw: Solo puedo anular un reembolso que siga en espera. {refunds}
  answer_passed: Gracias. Se lo pasé a la persona que decidirá sobre tu reembolso.
  nothing_to_appeal: Nuestro equipo no ha rechazado ese reembolso. {refunds}
  unknown_refund: No encuentro ese reembolso en tu cuenta.
  now_charged: >-
    Ya se cobró otra parte del pedido {order}, así que ahora se puede reembolsar lo que quedaba pendiente.
  no_longer_owed: >-
    El importe restante de {amount} del pedido {order} ya no está pendiente, porque nunca se cobró o ya se
    devolvió.
  question_left: >-
    Nuestro equipo también preguntó esto sobre el pedido {order}: «{question}» Escribe aquí también esa
    respuesta y se la haré llegar.
  question_waits: >-
    Nuestro equipo te ha hecho una pregunta sobre el pedido {order}. Escribe aquí tu respuesta y se la haré llegar.

line:
  late: Entrega con retraso
  very_late: Retraso prolongado, parte del valor de los artículos
  duplicate: Cobro duplicado
  excess: Cobro de más
  goodwill: Cortesía
  delivery_fee: Costo de envío
  service_fee: Cargo por servicio
  tip: Propina
  units: "{units} × {name}"
  part_of_item: Una parte de {units} × {name}
  owed: Resto de un reembolso anterior

sum:
  price: "{units} × {price}"
  plus_tax: "{units} × {price} + {difference} de impuestos"
  less_discount: "{units} × {price} − {difference} de descuento"
  plus_both: "{units} × {price} + {difference} (impuestos menos descuento)"
  less_both: "{units} × {price} − {difference} (descuento menos impuestos)"
  part: "{amount} de un total pagado de {paid}"
  part_of_cost: Una parte de lo que costó ({paid})
  fee: El costo de envío de {fee}
  minimum: El mínimo de {amount}
  percent: "{percent}% de {paid}"
  overcharge: "{charged} (cobrado) − {total} (total del pedido)"

evidence:
  late: Prometido para las {promised}, entregado a las {delivered}, con {delay} de retraso.
  times_unknown: En los registros falta la hora prometida o la de entrega.
  marked_missing: El comercio marcó el artículo como faltante.
  reported_missing_item: Se informó que faltaba.
  reported_wrong_item: Se informó que no era lo pedido.
  reported_quality: Se informó un problema de calidad.
  reported_return: Para devolución.
  returned: Devolución recibida.
  marked_delivered: Se informó que no llegó, aunque figura como entregado.
  promise_unknown: Aún sin entregar.
  overdue: Prometido para las {promised} y aún sin entregar.
  not_started: Cancelado antes de empezar la preparación.
  cancelled_by_shop: La tienda canceló el pedido.
  cancelled: El pedido fue cancelado.
  duplicate: Los registros muestran {times} cobros de {charge}.
  excess: Los cobros superan en {excess} el total de {total}.
  goodwill: "{note}"
  no_word_of_delivery: Se informó que no llegó, y no consta su entrega.
  owed: El importe se cobró después.

policy:
  late: Si la entrega se retrasa {late} o más, te devolvemos el costo de envío{minimum}.
  late_minimum: ", con un reembolso mínimo de {minimum}"
  very_late: >-
    A partir de {very_late} de retraso, también te devolvemos el {percent}% del valor de los artículos.
  items: En caso de {problems}, te devolvemos lo que pagaste por esos artículos, impuestos incluidos.
  part: >-
    Por una parte de un artículo, como la salsa o la bebida de un combo, te devolvemos el {percent}% de su
    valor.
  whole_order: >-
    Si todos los artículos faltaron o llegaron equivocados, también te devolvemos los cargos y la propina.
  photo: >-
    Si los artículos equivocados o en mal estado de un pedido suman más de {limit}, nuestro equipo revisa el
    caso.
  not_delivered: >-
    Un pedido que siga sin entregarse {overdue} después de la hora prometida se puede cancelar con reembolso
    total. Si figura como entregado pero nunca llegó, nuestro equipo revisa la reclamación.
  charged_twice: >-
    Si se te cobró dos veces, te devolvemos el segundo cobro. Una retención en tu tarjeta no es un cobro.
  cancel: Puedes cancelar un pedido con reembolso total mientras no se haya empezado a preparar.
  cancelled: Si la tienda cancela tu pedido, te devolvemos todo lo cobrado.
  return: Tienes {window} desde la entrega para devolver artículos. El reembolso se paga cuando los recibimos.
  not_covered: No hacemos reembolsos por {problems}.
  window: Tienes {window} desde la entrega para hacer una reclamación.
  payment_window: Para un cobro duplicado o un pedido cancelado, tienes {window}.
  never_refundable: "Estos artículos nunca se reembolsan: {items}."
  review: Cuando los reembolsos de un pedido suman más de {limit}, necesitan la aprobación de nuestro equipo.
  review_all: Todo reembolso en {currency} necesita la aprobación de nuestro equipo.
  destination: Los reembolsos se hacen al método de pago original.
  credit: Por los artículos, puedes elegir crédito de la tienda en lugar del dinero.
  replacement: >-
    Los artículos faltantes, equivocados o defectuosos se pueden reemplazar en lugar de reembolsarse.
  send_back: >-
    Una vez acordada la devolución, tienes {window} para enviar los productos. La dirección está en el
    comprobante.
  never_returned: "Estos artículos solo se pueden devolver si tienen un defecto: {items}."
  standard_delivery: Si devuelves todo el pedido, también te reembolsamos hasta {amount} del costo de envío.
  guarantee: Pasado ese plazo, nuestro equipo decide sobre los defectos hasta {window} después de la entrega.
  withdrawal: >-
    Tienes {window} desde la entrega para ejercer tu derecho de desistimiento, sin indicar el motivo, en
    {url}

handoff:
  opened: "Se lo pasé a nuestro equipo: es el caso {ticket}. {next}"
  safety: >-
    Lo siento, esto es grave. Se lo pasé a nuestro equipo como urgente: es el caso {ticket}. {next} Si alguien
    se siente mal o está en peligro, por favor llama ahora a un médico o a emergencias.
  fraud: >-
    Lo siento, esto es grave. Se lo pasé a nuestro equipo con prioridad alta: es el caso {ticket}. {next} No
    moveré ningún dinero hasta que lo revisen. Por favor, cambia tu contraseña y avisa a tu banco si se usó tu
    tarjeta.
  added: Lo agregué al caso {ticket}. {next}
  soon: Una persona te responderá en este chat.
  later: Ahora no hay nadie disponible, así que una persona te responderá más tarde en este chat.
  by_ticket: >-
    No tenemos chat en vivo con el equipo, así que una persona responderá a tu caso por aquí más tarde.
  hours: "Nuestro horario de atención: {hours}."
  by_mail: Si para entonces ya no estás en el chat, recibirás la respuesta por correo.
  label: Enviado a nuestro equipo, caso {ticket}
  forwarded: Enviado a nuestro equipo.
  joined: Una persona de nuestro equipo se unió al chat
  left: El asistente automático está de vuelta
  closed: Nuestro equipo cerró el caso {ticket}. Aquí estoy si necesitas algo más.
  in_thread: >-
    Una persona te responderá por correo.

photo:
  crowded: Todavía se están procesando otras fotos. Vuelve a enviar esta en un momento.
  thanks: Gracias por la foto.
  for_staff: Gracias por la foto. Nuestro equipo la verá.
  what_about: Gracias por la foto. ¿De qué artículo es y qué problema tiene?
  too_large: La foto pesa más de 10 MB. Por favor, envía una más pequeña.
  too_many_pixels: La foto tiene más de 64 megapíxeles. Por favor, envía una más pequeña.
  no_image: Ese archivo no es una foto que pueda abrir. Por favor, envía un JPEG, PNG, HEIC, WebP o GIF.
  too_many: Cada chat admite un máximo de {limit} fotos.
  unknown: No encuentro esa foto en este chat.

form:
  ask: Por favor, completa este formulario y se lo pasaré a nuestro equipo.
  unknown: Ese formulario ya no está disponible en este chat.

confirm:
  ask: "Antes de seguir, confirma por favor: {action}{details}"
  done: Listo, ya está hecho.
  failed: Lo siento, no funcionó o no puedo confirmar si funcionó. Una persona puede revisarlo.
  dropped: De acuerdo, no lo haré.
  rehearsed: Esto es una prueba, así que la acción no se realizó.

guest:
  wrong_code: Ese código es incorrecto o ya venció. Revísalo o pide uno nuevo.
  too_many: Se han pedido demasiados códigos. Por favor, inténtalo más tarde.
  bad_email: Por favor, escribe una dirección de correo completa.

mail:
  code: |-
    Tu código para el chat de {shop}
    Tu código es {code}. Es válido durante {lasts}.

    Si no lo pediste, puedes ignorar este correo.
  news: |-
    {shop}: novedades sobre tu pedido
    {news}

    Para responder, abre el chat en nuestro sitio.
  news_without_chat: |-
    {shop}: un mensaje de nuestro equipo
    {news}

    Para responder, usa los datos de contacto de nuestro sitio.
  return: |-
    {shop}: cómo devolver los productos de tu pedido {order}
    Para devolver: {items}

    {how}
  withdrawal: |-
    {shop}: recibimos tu desistimiento
    {notice}
  automated: >-
    Esta es una respuesta de nuestro asistente automático.
  from_staff: >-
    Esta es una respuesta de nuestro equipo.
  choose: >-
    Responde con uno de estos números:
  accept_link: >-
    Para aceptar o rechazar la oferta, abre este enlace en las próximas 24 horas:
  chat_link: >-
    Durante 24 horas también puedes seguir en nuestro chat:
  only_by_link: >-
    Para asegurarme de que eres tú, no puedo aceptar esa decisión por correo. Abre el enlace de abajo y
    confírmala allí.
  with_staff: >-
    Gracias por tu correo. Alguien de nuestro equipo lo leerá y te responderá. Si se trata de un pedido,
    indícanos su número.

progress:
  reading: Leyendo tu mensaje
  orders: Buscando tus pedidos
  order: Revisando el pedido {order}
  help: Buscando la información
  working: Estoy en ello

button:
  accept: Aceptar
  decline: Rechazar
  withdraw: Anular mi solicitud de reembolso
  check: Revisar mi pedido ahora
  person: Hablar con una persona
  appeal: Pedir que lo revise una persona
  danger: Avisar de un riesgo de salud o seguridad
  order: Sobre el pedido {order}
  photo: Foto
  confirm: Sí, adelante
  drop: No, no lo hagas

bill:
  total: "El total del pedido {order} fue de {total}: {parts}."
  items: "{amount} en artículos"
  discount: un descuento de {amount}
  tax: "{amount} de impuestos"
  delivery_fee: "{amount} de envío"
  service_fee: un cargo por servicio de {amount}
  tip: una propina de {amount}
  payments: Nuestros registros muestran {payments}.
  no_payments: No nos figura ningún pago de ese pedido.
  captured: un cobro de {amount}
  authorized: una retención de {amount} que no es un cobro
  voided: una retención de {amount} ya liberada
  disputed: un cobro de {amount} en disputa

topic:
  delay: Hay un retraso
  missing_item: Faltó algo
  wrong_item: Recibí un artículo equivocado
  quality: Llegó mal o dañado
  not_delivered: Nunca llegó
  charged_twice: Me cobraron dos veces
  cancel: Cancelar mi pedido
  return: Devolver algo
  refund_status: ¿Dónde está mi reembolso?
  cancelled: Mi pedido fue cancelado
  billing: Hay un cobro incorrecto
  tracking: >-
    ¿Dónde está mi pedido?

understood:
  delay: tu pedido se retrasó
  not_delivered: tu pedido nunca llegó
  missing_item: faltó algo
  wrong_item: recibiste algo que no pediste
  quality: algo llegó en mal estado
  charged_twice: te cobraron dos veces
  cancel: quieres cancelar un pedido
  cancelled: tu pedido fue cancelado
  return: quieres devolver algo
  billing: hay un cobro incorrecto

answer:
  once_accepted: El reembolso se envía en cuanto aceptes.
  once_returned: El reembolso se envía en cuanto recibamos los productos de vuelta.
  destination: El dinero vuelve a tu método de pago original.
  in_all: El total es de {amount}.
  staff_decide: Te aviso por aquí en cuanto haya una decisión.
  may_appeal: Si crees que hay un error, puedes pedir una revisión. ¿Quieres que se lo pase a una persona?
  nothing_needed: No necesitas enviar una foto ni devolver nada.
  no_photo_needed: No necesitas devolver nada. Si agregas una foto, se guarda con tu reclamación.
  no_photo_yet: Puedes agregar una foto, pero no hace falta para empezar.
  goods_back: No hace falta una foto, pero primero tenemos que recibir los productos de vuelta.
  no_earlier_refund: No veo ningún reembolso anterior en tus pedidos recientes.
  other_question: No puedo responder a tu pregunta, pero una persona sí, si pides hablar con alguien.
  no_refund_yet: Por ahora no hay ningún reembolso en este chat.
  one_part: >-
    El importe de {amount} corresponde a: {label}. Si crees que hay un error, una persona puede revisarlo.
  in_danger: Si alguien se siente mal o está en peligro, por favor llama ahora a un médico o a emergencias.
  how_to_return: >-
    No sé cómo ni adónde enviar una devolución, ni quién paga el envío. Una persona puede decírtelo.
  not_yet: Podré calcularlo cuando sepa qué hay que reclamar.

ask:
  order: ¿De qué pedido se trata?
  this_order: ¿Te refieres a este pedido?
  order_label: Pedido {order} ({details})
  missing_item: ¿Qué faltó en el pedido {order}?
  wrong_item: ¿Qué artículo del pedido {order} llegó equivocado?
  quality: ¿Qué artículo del pedido {order} no estaba bien?
  return: ¿Qué quieres devolver del pedido {order}?
  which_one: En el pedido {order} hay más de un artículo así. ¿A cuál te refieres?
  both: Ambos
  all: Todos
  everything: Todo el pedido
  quantity: Pediste {bought} × {name}. ¿A cuántas unidades te refieres?
  billing: ¿Eso aclara tu duda? Si no, se lo paso a nuestro equipo.
  settled: Ya quedó claro
  unsettled: Sigue estando mal
  guess: Parece que {problem}. ¿Es así?
  something_else: Es otra cosa
  what_about: Veo {items} en el pedido {order}. ¿Cuál fue el problema?
  part_of_which: ¿Con qué artículo del pedido {order} debía venir eso?
  remedy: >-
    No haré un reembolso a menos que lo pidas. Yo no puedo enviar productos, pero puedo pasarle esto a una
    persona que quizá sí pueda, o revisar si corresponde un reembolso. ¿Qué prefieres?
  person_for_goods: Yo no puedo enviar productos. ¿Quieres que le pase esto a una persona que quizá sí pueda?
  refund_instead: Consultar por un reembolso
  offer: Para confirmar, ¿te reembolso {amount} del pedido {order}?
  cancel: Para confirmar, ¿cancelo el pedido {order}?
  withdraw_some: ¿Quieres que anule tu reembolso de {amount} del pedido {order} y vuelva a solicitar el resto?
  withdraw: ¿Quieres que anule todo tu reembolso de {amount} del pedido {order}?
  person_to_change: >-
    Eso no puedo cambiarlo yo. ¿Quieres que se lo pida a una persona?

chat:
  too_long: El mensaje tiene más de {limit} caracteres. Acórtalo, por favor.
  too_fast: Son muchos mensajes seguidos. Por favor, espera un minuto y vuelve a enviarlo.
  greeting: ¡Hola! Soy el asistente automático de la tienda. Cuéntame qué pasó con tu pedido.
  danger_hint: Si alguien está enfermo, herido o en peligro, elige «{button}».
  hello: ¡Hola! ¿En qué puedo ayudarte?
  welcome: De nada. Aquí estoy si necesitas algo más.
  appeal_stays_open: Entendido. Si no estás de acuerdo, una persona puede revisarlo más a fondo.
  all_right: De acuerdo. Aquí estoy si necesitas algo más.
  automated: Soy un asistente automático, no una persona. ¿Quieres hablar con alguien del equipo?
  no_person: Soy un asistente automático, no una persona.
  wants_money: Puedo revisar si corresponde un reembolso. ¿Qué pasó?
  what_about_it: ¿Qué problema hubo con ese pedido?
  upset_about_it: Lamento lo del pedido {order}. ¿Qué opción describe mejor lo que pasó?
  what_went_wrong: ¿Con qué necesitas ayuda?
  upset: >-
    Lamento que te hayamos fallado. Si hubo un problema con un pedido, cuéntamelo y lo reviso ahora. Para
    cualquier otra cosa, puede ayudarte una persona.
  lost: >-
    Puedo revisar un pedido, reembolsar lo que salió mal o explicar un cobro. ¿Es algo de esto? Para cualquier
    otra cosa, puede ayudarte una persona.
  still_lost: Lo siento, sigo sin entender. ¿Quieres que le pase esto a una persona?
  appeal: >-
    Solo puedo guiarme por nuestros registros, pero una persona puede revisarlo más a fondo. ¿Quieres que se
    lo pase?
  breakdown: >-
    El importe de {amount} se compone de {parts}. Si crees que hay un error, una persona puede revisarlo.
  part: "{amount_text} ({label})"
  whole_order_only: >-
    Solo puedo cancelar un pedido completo. Para cambiar una parte, pide hablar con una persona.
  missed_answer: No te entendí.
  no_orders: No veo ningún pedido en tu cuenta. ¿Quieres que le pase esto a una persona?
  no_other_order: Dime el número del pedido y lo busco. ¿O prefieres que le pase esto a una persona?
  no_refunds: >-
    No veo ningún reembolso en tus pedidos recientes. Si te corresponde uno, cuéntame qué pasó y lo reviso
    ahora.
  cancellation_waits: El pedido {order} no se ha cancelado. Mi oferta de cancelarlo sigue en pie, si quieres.
  about_order: Se trata del pedido {order}.
  one_order_first: Empiezo por el pedido {order}. Después, por favor, vuelve a contarme lo de {others}.
  article: "{text}\n\nFuente: “{title}”."
  not_in_policy: >-
    No lo sé. No aparece en nuestra política ni en los artículos de ayuda, pero una persona puede ayudarte.
  cannot_say_ask: No lo sé. ¿Quieres que se lo pase a una persona?
  cannot_say: No lo sé, pero una persona puede ayudarte con eso.
  reach_a_person: Lamento que no hayas podido contactar a nadie. ¿Quieres que le pase esto a una persona?
  for_a_person: Lo siento, eso no lo puedo resolver yo. ¿Quieres que se lo pase a una persona?
  understood: Entiendo que {problems}.
  offer_stands: Mi oferta de {amount} por el pedido {order} sigue en pie. ¿La aceptas?
  anything_to_add: Si hubo algún otro problema, dime con qué artículo y qué pasó.
  anything_else_wrong: ¿Hubo algún otro problema?
  wants_goods: Yo no puedo enviar productos, pero quizá una persona sí. ¿Qué pasó?
  goods_or_refund: >-
    Yo no puedo enviar productos, pero quizá una persona sí. Tu reembolso se mantiene, a menos que lo anules.
  has_come: Parece que al final sí llegó parte de lo que incluí en la solicitud de reembolso.
  size_is_a_return: Lo tomé como una devolución. Si te enviamos una talla distinta de la que pediste, avísame.
  also: Tengo una pregunta más. {question}
  ticket_waits: Nuestro equipo tiene el caso {ticket}, y una persona te responderá en este chat.
  anything_else_missing: Si faltó algo más, dime qué.
  meanwhile: Mientras tanto, puedo ir avanzando. {question}

typed:
  agree: >-
    sí, sí por favor, sí quiero, sí acepto, acepto, lo acepto, la acepto, acepto la oferta, acepto el
    reembolso, aceptar, dale, estoy de acuerdo, claro, claro que sí, por supuesto, desde luego, adelante,
    hazlo, procede, puedes proceder, confirmo, confirmado, me parece bien, sip
  acknowledge: ok, okay, okey, vale, de acuerdo, perfecto, está bien
  refuse: >-
    no, no gracias, no quiero, no lo quiero, no la quiero, no acepto, no lo acepto, rechazo, rechazar, mejor
    no, prefiero que no, no lo hagas, no me interesa, no estoy de acuerdo, claro que no, de ninguna manera
  thank: >-
    gracias, muchas gracias, mil gracias, muchísimas gracias, te agradezco, te lo agradezco, gracias por tu
    ayuda, gracias por la ayuda
  polite: >-
    por favor, porfa, porfavor, porfis, hola, buenas, buen día, buenos días, buenas tardes, buenas noches,
    saludos, pues, entonces, bueno, ah
  wait: >-
    momento, un momento, un momentito, un segundo, un minuto, espera, espere, déjame ver, déjame revisar, voy
    a ver, voy a revisar, voy a preguntar, ya reviso
  filler: >-
    solo, dame, deme, y, ahora, perdón
  common: >-
    el, la, los, las, un, una, yo, lo, le, se, me, te, mi, tu, su, es, está, estaba, era, fue, ha, has, he,
    puedes, y, o, pero, no, sí, de, del, a, al, en, con, por, para, que, cuál, cuándo, cómo, favor, gracias,
    pedido
  money: >-
    reembolso, reembolsos, rembolso, reembolsar, reembolsarme, reembolsarlo, reembolsado, reembolsa,
    reembolsas, reembolsan, reembolse, reembolses, reembolsen, reembólsame, reembólsenme, reintegro,
    reintegrar, reintegren, dinero, mi plata, la plata, en efectivo, devolución del importe, devolución del
    pago, devolver el importe, devuelvan el importe, tarjeta de crédito, tarjeta crédito, tarjeta de débito,
    mi tarjeta, a la tarjeta, crédito a mi tarjeta, crédito en mi tarjeta, abono a mi tarjeta, abono en mi
    tarjeta, cuenta bancaria, pago original, forma de pago original, mi tarjeta de crédito, a la tarjeta de
    crédito, mi tarjeta crédito, crédito a mi tarjeta de crédito, crédito en mi tarjeta de crédito, abono a
    mi tarjeta de crédito, abono en mi tarjeta de crédito, crédito a la tarjeta, crédito en la tarjeta
  credit: >-
    crédito, créditos, crédito de la tienda, crédito en la tienda, crédito en tienda, saldo a favor, saldo en
    la tienda, saldo en tienda, saldo de la tienda, como saldo, en saldo, un vale, el vale, en vale, como
    vale, vale de compra, vales de compra, vale de la tienda, vale regalo, bono de compra, un bono, el bono,
    un cupón, como cupón, cupón de compra, como tarjeta regalo, como tarjeta de regalo, en tarjeta regalo, en
    tarjeta de regalo, en una tarjeta regalo, en una tarjeta de regalo, monedero electrónico, voucher
  replacement: >-
    reemplazo, reemplazos, remplazo, reemplazar, remplazar, reemplazarlo, reemplazarla, reemplazarlos,
    reemplazarlas, reemplacen, reemplaces, reposición, reponer, reponerlo, reponerla, repongan, sustitución,
    sustituir, sustituirlo, sustituirla, sustituyan, un cambio, cambiarlo por otro, cambiarla por otra, uno
    nuevo, otro nuevo, otra nueva, otro igual, otra igual, reenvío, reenviar, reenviarlo, reenviarla,
    reenvíen, nuevo envío, enviar de nuevo, enviarlo de nuevo, enviarla de nuevo, envíen de nuevo, manden de
    nuevo, volver a enviar, vuelvan a enviar, envíen otro, envíen otra, manden otro, manden otra, envíame
    otro, envíame otra, mándame otro, mándame otra
  negation: >-
    no, ni, nunca, jamás, tampoco, sin, nada de, ningún, ninguna, en vez de, en vez del, en lugar de, en
    lugar del, antes que, mejor que, olvida, olvídate, olviden, quédate con, quédense con, odio
  contrast: pero, sino, solo, solamente, únicamente, simplemente, mejor, prefiero, más bien, así que, por eso
  withdrawal: >-
    desistimiento, derecho de desistimiento, derecho a desistir, formulario de desistimiento, plazo de
    desistimiento, desistir del contrato, desistir de la compra, desistir de mi compra, desistir del pedido,
    desistir de mi pedido, desisto del contrato, desisto de mi contrato, desisto de la compra, desisto de mi
    compra, desisto del pedido, desisto de mi pedido, retracto, derecho de retracto, retractarme de la
    compra, derecho de arrepentimiento, botón de arrepentimiento, derecho de revocación, periodo de reflexión
  tracking: >-
    seguimiento, rastreo, rastrear, número de guía, han enviado, ha salido, dónde está mi paquete, dónde
    está mi pedido, dónde está mi envío
  sending_back: >-
    dirección de devolución, qué dirección, etiqueta, dónde lo envío, dónde lo mando, adónde, impresora,
    plazo
  delivery_fee: >-
    gastos de envío, costo de envío, coste de envío
  the_rest: >-
    el resto, lo que falta, la diferencia

remedy:
  money: un reembolso de {amount}
  credit: crédito de la tienda
  replacement: un reemplazo

credit:
  awaiting_approval: >-
    Tu crédito de la tienda de {amount} por el pedido {order} está pendiente de que lo revise nuestro equipo.
  awaiting_return: >-
    Tu crédito de la tienda de {amount} por el pedido {order} está pendiente de que recibamos los productos.
  processing: >-
    Tu crédito de la tienda de {amount} por el pedido {order} se está preparando. Te aviso en cuanto se
    emita.
  paid: Tu crédito de la tienda de {amount} por el pedido {order} ya se emitió.
  failed: >-
    Tu crédito de la tienda de {amount} por el pedido {order} no se pudo emitir, y nuestro equipo lo está
    revisando.
  rejected: Nuestro equipo rechazó el crédito de la tienda de {amount} por el pedido {order}.
  withdrawn: El crédito de la tienda de {amount} por el pedido {order} se anuló.

replacement:
  awaiting_approval: >-
    El reemplazo de {items} del pedido {order} está pendiente de que lo revise nuestro equipo.
  processing: El reemplazo de {items} del pedido {order} se está preparando. Te aviso en cuanto se envíe.
  paid: El reemplazo de {items} del pedido {order} ya se envió.
  failed: El reemplazo de {items} del pedido {order} no se pudo enviar, y nuestro equipo lo está revisando.
  rejected: Nuestro equipo rechazó el reemplazo de {items} del pedido {order}.
  withdrawn: El reemplazo de {items} del pedido {order} se anuló.

return:
  send_to: "Por favor, envía los productos a más tardar el {day},
    con la referencia {reference}, a:\n{address}"
  ask_where: >-
    La referencia de tu devolución es {reference}. Por favor, pregunta a nuestro equipo adónde enviar los
    productos.
  rest: Aún nos falta recibir {items} de la devolución {reference}.
  chased: >-
    No hemos recibido {items} del pedido {order} (devolución {reference}). Si ya enviaste los productos, por
    favor avísanos. Si no, la devolución vence el {day}.
  lapsed: >-
    La devolución {reference} venció, porque nunca recibimos {items} del pedido {order}. Si ya habías enviado
    los productos, pide hablar con una persona.
  with_fee: >-
    Sí, los {amount} incluyen los gastos de envío que se devuelven.
  without_fee: >-
    Los {amount} son solo por los artículos. No incluyen los gastos de envío.

withdrawal:
  title: Desistir del contrato aquí
  intro: No necesitas indicar el motivo. En la página siguiente podrás revisar y confirmar tu desistimiento.
  name: Tu nombre
  contract: Número de pedido, o qué pediste y cuándo
  email: Correo electrónico
  items: Artículos
  items_hint: Déjalo en blanco para desistir de todo el pedido.
  whole_order: Todo el pedido
  check: Revisa tu declaración de desistimiento
  declaration: Por la presente comunico que desisto de este contrato.
  confirm: Confirmar desistimiento
  change: Modificar
  doubtful_email: >-
    No podemos enviar correos a esta dirección. Puedes cambiarla, o confirmar y guardar la página siguiente.
  done: Tu desistimiento quedó registrado
  received: Recibimos tu declaración de desistimiento el {day} a las {time}. Su número es {number}.
  mailed: >-
    También te enviaremos este acuse de recibo por correo electrónico y te indicaremos los siguientes pasos.
  keep: Por favor, imprime o guarda esta página. Nuestro equipo te indicará los siguientes pasos.

widget:
  open: Abrir el chat de ayuda
  open_unread: "Abrir el chat de ayuda. Mensajes sin leer: {count}"
  close: Cerrar el chat
  title: Chat de ayuda
  connecting: Conectando…
  automated: Asistente automático
  with_staff: Estás hablando con nuestro equipo
  reconnecting: Reconectando…
  expired: Este chat expiró. Recarga la página para continuar.
  dead_link: Este enlace ya no funciona. Inicia sesión para continuar.
  unreachable: No podemos conectar con el chat. Revisa tu conexión e inténtalo de nuevo.
  signed_out: Inicia sesión en nuestro sitio para hablar con nosotros.
  not_signed_in: No pudimos iniciar tu sesión. Recarga la página para intentarlo de nuevo.
  person: Hablar con una persona
  end: Finalizar chat
  new: Iniciar un chat nuevo
  messages: Mensajes
  you: Tú
  agent: Asistente
  staff: Nuestro equipo
  message: Tu mensaje
  placeholder: Cuéntanos qué pasó
  send: Enviar
  sending: Enviando…
  not_sent: No se envió.
  retry: Reintentar
  add_photo: Agregar una foto
  photo: Tu foto
  uploading: Enviando tu foto…
  refund_title: Reembolso del pedido {order}
  offer_title: Oferta para el pedido {order}
  total: Total
  test: Dinero de prueba
  rules: Reglas aplicadas
  accept: Aceptar
  decline: Rechazar
  accepted: Aceptada
  declined: Rechazada
  replaced: Reemplazada
  withdraw: Anular solicitud
  appeal: Pedir revisión
  pick_items: Elige los artículos
  how_many: Cantidad de {name}
  continue: Continuar
  optional: opcional
  rate: ¿Qué te pareció la atención?
  stars: "{count} de 5"
  comment: ¿Quieres agregar algo?
  rated: Gracias por tu calificación.
  guest_title: Busca tu pedido
  guest_intro: Te enviaremos un código por correo para confirmar que eres tú.
  contact: ¿No puedes iniciar sesión? Para hablar con una persona, usa los datos de contacto de nuestro sitio.
  order_number: Número de pedido
  email: Correo electrónico
  send_code: Enviarme un código
  code_title: Revisa tu correo
  code_intro: >-
    Si el pedido y el correo coinciden, te enviamos un código de seis dígitos. Es válido durante 10 minutos.
  code: Código
  back: Pedir un código nuevo
  sign_out: Cerrar sesión
  credit_title: Crédito de la tienda por el pedido {order}
  replacement_title: Reemplazo del pedido {order}
  take_money: Reembolso
  take_credit: Crédito de la tienda
  take_replacement: Reemplazo
  worth: Valor
  run_out: Caducada
