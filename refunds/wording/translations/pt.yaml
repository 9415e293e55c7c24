# Model-written.

finding:
  late: chegou atrasado
  marked_missing: faltou incluir {items}
  several_missing: faltou incluir {items}
  duplicate: houve mais de uma cobrança
  excess: a cobrança foi maior que o total
  cancelled: foi cancelado

subject:
  missing_item: "{items} (faltando)"
  wrong_item: "{items} (erro no envio)"
  quality: "{items}"
  return: "{items}"
  everything: todos os itens e taxas
  one_item: "“{name}”"
  part: uma parte de {item}

outcome:
  sorry: Sinto muito por isso.
  found: "Verifiquei o pedido {order}: {findings}."
  processing: >-
    Estou reembolsando {amount} na forma de pagamento original. O comprovante avisa quando o valor for pago.
  awaiting_approval: >-
    O reembolso de {amount} do pedido {order} precisa da aprovação de uma pessoa, então está aguardando nossa
    equipe. Aviso você por aqui assim que houver uma decisão.
  awaiting_return: >-
    Seu reembolso de {amount} do pedido {order} será pago assim que recebermos os produtos de volta.
  order_cancelled: O pedido {order} está cancelado.
  cancelled_unpaid: >-
    O pedido {order} está cancelado. Nada foi cobrado e, se houver algum valor reservado, seu banco vai
    liberá-lo automaticamente.

offer:
  items: Posso reembolsar {amount} por {subjects} do pedido {order}.
  return: Posso reembolsar {amount} por {subjects} do pedido {order}, depois que recebermos a devolução.
  cancel: Posso cancelar o pedido {order} e reembolsar {amount}.
  overdue: >-
    O pedido {order} está muito atrasado. Você pode continuar esperando, ou posso cancelá-lo e reembolsar
    {amount}.
  cancel_unpaid: Posso cancelar o pedido {order}. Nada foi cobrado por ele.
  not_received: O pedido {order} consta como entregue, mas posso solicitar um reembolso de {amount}.
  needs_review: Nossa equipe precisaria aprovar antes.
  wants_photo: >-
    Se você enviar uma foto, posso fazer isso na hora. Sem foto, nossa equipe precisaria aprovar antes.
  ask: Quer que eu faça isso?
  changed: Algo mudou desde que fiz essa oferta, então refiz o cálculo.
  expired: Essa oferta expirou, então refiz o cálculo.
  was_replaced: Essa oferta foi substituída por uma mais recente.
  declined: Tudo bem, não vou seguir com isso. Posso ajudar em algo mais?
  was_declined: Você recusou essa oferta. Se mudou de ideia, é só me dizer que eu verifico de novo.
  was_accepted: Você já aceitou essa oferta.
  unknown: Não encontrei essa oferta neste chat.
  order_changed: >-
    O pedido {order} mudou desde que fiz essa oferta. Por favor, me conte de novo o que aconteceu.
  replacement: Posso providenciar um novo envio de {items} do pedido {order}, sem custo.
  credit: Posso oferecer {amount} em crédito na loja pelo pedido {order}.
  credit_once_back: >-
    Posso oferecer {amount} em crédito na loja pelo pedido {order}, depois que recebermos a devolução.
  others: Você também pode escolher {remedies}.
  ask_money: Você quer o reembolso?
  ask_credit: Você quer o crédito na loja?
  ask_replacement: Você quer a reposição?
  no_credit: Não posso oferecer crédito na loja nesse caso.
  no_replacement: Não consigo providenciar uma reposição nesse caso, mas talvez uma pessoa consiga.
  lost: Não temos confirmação de entrega do pedido {order}, então posso solicitar um reembolso de {amount}.
  one_remedy: >-
    Cada oferta aceita uma só solução. Para ter soluções diferentes, fale de um item de cada vez.

decline:
  already_refunded: Isso já está coberto, então não há mais nada a reembolsar. {refunds}
  on_its_way: >-
    {status} Se chegar {grace} ou mais depois do horário prometido, faço um reembolso pelo atraso sem você
    precisar pedir.
  on_time: >-
    O pedido {order} estava prometido para as {promised} e foi entregue às {delivered}, então consta como
    entregue no prazo.
  barely_late: >-
    O pedido {order} estava prometido para as {promised} e foi entregue às {delivered}. Fazemos reembolso por
    atrasos de {grace} ou mais, então neste caso não posso reembolsar.
  was_cancelled: O pedido {order} foi cancelado. {refunds}
  not_cancelled: O pedido {order} não consta como cancelado. {status}
  not_delivered_yet: "{status} Posso reembolsar itens depois que ele for entregue."
  not_overdue: >-
    {status} Se ainda não tiver chegado {grace} depois do horário prometido, posso cancelá-lo para você.
  too_late_to_cancel: "{status} Só posso cancelar um pedido antes de ele começar a ser preparado."
  never_refundable: Nossa política não permite reembolso de {items}.
  not_covered: Nossa política não cobre {problem}, então não posso fazer isso para o pedido {order}.
  whole_order_not_covered: >-
    Nossa política não cobre pedidos em que nada chega, então não posso reembolsar o pedido {order}.
  window_closed: >-
    O prazo para esse tipo de reclamação é de {window} e, para o pedido {order}, terminou às {closed}.
  staff_decided: >-
    Nossa equipe já tomou uma decisão sobre o pedido {order}, então qualquer nova reclamação sobre ele fica
    com a equipe.
  charged_once: No pedido {order}, consta um total cobrado de {charged}, sem uma segunda cobrança.
  second_order: >-
    O pedido {order} foi cobrado uma só vez, no valor de {charged}. A outra cobrança é do pedido {other}, um
    pedido diferente com o mesmo valor.
  authorization_hold: >-
    O pedido {order} não foi cobrado duas vezes. O valor extra de {hold} que pode aparecer é uma reserva, não
    uma cobrança: seu banco libera automaticamente, em geral em até uma semana.
  only_a_hold: >-
    O pedido {order} não foi cobrado duas vezes. O valor de {hold} que pode aparecer é uma reserva no seu
    cartão, não uma cobrança.
  cannot_confirm: Pelos nossos registros, não consigo saber se o pedido {order} ainda pode ser cancelado.
  nothing_captured: Nada foi cobrado pelo pedido {order}, então não há o que reembolsar.
  nothing_paid: Nada foi pago por isso no pedido {order}, então não há o que reembolsar.
  refunded_outside: A loja já reembolsou isso no pedido {order}, então não resta nada para eu reembolsar.
  disputed: Um pagamento do pedido {order} foi contestado no seu banco, então não posso reembolsá-lo por aqui.
  offer_person: Se achar que algo está errado, uma pessoa pode dar uma olhada.
  still_to_come: "{status}"
  not_sent_yet: Isso não chegou porque ainda não fizemos o envio. {status}
  never_returned: Nossa política não permite a devolução de {items}, a não ser em caso de defeito.
  already_replaced: >-
    Já enviamos uma reposição de {items}, então pedi para nossa equipe decidir. Ela vai responder neste chat.
  only_held: >-
    O valor devido por isso no pedido {order} por enquanto está só reservado no seu cartão e não foi cobrado.
    Assim que for cobrado, retomo o caso sem você precisar pedir.

time:
  on_day: "{time} de {day}"

problem:
  late: entregas atrasadas
  missing_item: itens faltando
  wrong_item: itens errados
  quality: problemas de qualidade
  not_delivered: pedidos que não chegam
  charged_twice: cobranças duplicadas
  cancel: cancelamentos
  cancelled: pedidos cancelados
  return: devoluções

order:
  placed: O pedido {order} foi feito e ainda não começou a ser preparado.
  preparing: O pedido {order} está sendo preparado.
  on_the_way: O pedido {order} está a caminho.
  delivered: O pedido {order} foi entregue.
  delivered_at: O pedido {order} foi entregue às {time}.
  cancelled: O pedido {order} foi cancelado.
  eta: Deve chegar por volta das {time}.
  promised: A entrega foi prometida para as {time}.
  not_found: Não encontrei o pedido {order} na sua conta.
  partly_sent: Uma parte do pedido {order} já foi enviada.
  shipped: O envio foi feito em {day}.
  carrier: A transportadora é {carrier}.
  tracking_number: O código de rastreamento é {number}.
  tracking_url: Você pode acompanhar a entrega em {url}
  unsent: "Ainda falta enviar: {items}."

refund:
  awaiting_approval: Seu reembolso de {amount} do pedido {order} está aguardando a análise da nossa equipe.
  awaiting_return: Seu reembolso de {amount} do pedido {order} está aguardando a devolução dos produtos.
  processing: Seu reembolso de {amount} do pedido {order} está a caminho.
  paid: Seu reembolso de {amount} do pedido {order} já foi pago.
  failed: >-
    Não foi possível pagar integralmente seu reembolso de {amount} do pedido {order}, e nossa equipe está
    verificando.
  rejected: Nossa equipe recusou o reembolso de {amount} do pedido {order}.
  withdrawn: O reembolso de {amount} do pedido {order} foi cancelado.
  outside: A loja reembolsou {amount} do pedido {order}.
  bank_delay: O valor pode levar alguns dias úteis para aparecer no seu banco.
  reference: "Referência: {reference}"
  owed: >-
    Você ainda tem direito a mais {amount}, mas por enquanto esse valor está só reservado no seu cartão. Se
    for cobrado, ele volta para você sem que precise pedir.

status:
  awaiting_approval: Aguardando análise
  awaiting_return: Aguardando devolução
  processing: A caminho
  paid: Pago
  failed: Falhou
  rejected: Recusado
  withdrawn: Cancelado
  being_prepared: Em preparação
  issued: Emitido
  sent: Enviado

news:
  approved: Nossa equipe aprovou seu reembolso de {amount} do pedido {order}.
  reduced: Nossa equipe aprovou {amount} do total de {requested} solicitado para o pedido {order}.
  rejected: Nossa equipe recusou o reembolso de {amount} do pedido {order}.
  reason: "Motivo: {note}"
  remark: "Nossa equipe acrescenta: {note}"
  processing: O valor já está a caminho.
  awaiting_return: O valor será pago assim que recebermos os produtos de volta.
  received: Recebemos os produtos de volta, então seu reembolso de {amount} do pedido {order} está a caminho.
  received_for_review: >-
    Recebemos os produtos de volta. Agora seu reembolso de {amount} do pedido {order} aguarda a análise da
    nossa equipe.
  goodwill: Nossa equipe está reembolsando {amount} a você pelo pedido {order}.
  failed: >-
    Sinto muito, não foi possível pagar integralmente seu reembolso de {amount} do pedido {order}. Pedi para
    nossa equipe verificar.
  retried: Nossa equipe está reenviando seu reembolso de {amount} do pedido {order}.
  withdrawn: Nossa equipe cancelou o valor de {amount} que faltava pagar do seu reembolso do pedido {order}.
  withdrawn_by_customer: Cancelei o reembolso de {amount} do pedido {order}.
  cannot_withdraw: Só posso cancelar um reembolso que ainda esteja em espera. {refunds}
  answer_passed: Agradeço. Repassei isso para quem vai decidir sobre o seu reembolso.
  nothing_to_appeal: Nossa equipe não recusou esse reembolso. {refunds}
  unknown_refund: Não encontrei esse reembolso na sua conta.
  now_charged: >-
    Mais uma parte do pedido {order} foi cobrada, então o que ainda era devido já pode ser reembolsado.
  no_longer_owed: >-
    O valor restante de {amount} do pedido {order} não é mais devido, porque nunca foi cobrado ou já foi
    devolvido.
  question_left: >-
    Nossa equipe também perguntou isto sobre o pedido {order}: “{question}” Escreva essa resposta aqui também
    e eu a encaminho.
  question_waits: >-
    Nossa equipe fez uma pergunta sobre o pedido {order}. Escreva sua resposta aqui e eu a encaminho.

line:
  late: Entrega atrasada
  very_late: Atraso longo, parte do valor dos itens
  duplicate: Cobrança duplicada
  excess: Cobrança a mais
  goodwill: Cortesia
  delivery_fee: Taxa de entrega
  service_fee: Taxa de serviço
  tip: Gorjeta
  units: "{units} × {name}"
  part_of_item: Uma parte de {units} × {name}
  owed: Restante de um reembolso anterior

sum:
  price: "{units} × {price}"
  plus_tax: "{units} × {price} + {difference} de impostos"
  less_discount: "{units} × {price} − {difference} de desconto"
  plus_both: "{units} × {price} + {difference} (impostos menos desconto)"
  less_both: "{units} × {price} − {difference} (desconto menos impostos)"
  part: "{amount} de um total pago de {paid}"
  part_of_cost: Uma parte do que custou ({paid})
  fee: A taxa de entrega de {fee}
  minimum: O mínimo de {amount}
  percent: "{percent}% de {paid}"
  overcharge: "{charged} (cobrado) − {total} (devido)"

evidence:
  late: Prometido para as {promised}, entregue às {delivered}, com {delay} de atraso.
  times_unknown: Falta nos registros o horário prometido ou o de entrega.
  marked_missing: O estabelecimento marcou o item como em falta.
  reported_missing_item: Relato de item faltando.
  reported_wrong_item: Relato de item errado.
  reported_quality: Relato de problema de qualidade.
  reported_return: Para devolução.
  returned: Devolução recebida.
  marked_delivered: Informado como não recebido, embora conste como entregue.
  promise_unknown: Ainda não entregue.
  overdue: Prometido para as {promised} e ainda não entregue.
  not_started: Cancelado antes do início do preparo.
  cancelled_by_shop: A loja cancelou o pedido.
  cancelled: O pedido foi cancelado.
  duplicate: Os registros mostram {times} cobranças de {charge}.
  excess: As cobranças somam {excess} a mais que o total de {total}.
  goodwill: "{note}"
  no_word_of_delivery: Informado como não recebido, sem confirmação de entrega.
  owed: O valor foi cobrado depois.

policy:
  late: Se a entrega atrasar {late} ou mais, devolvemos a taxa de entrega{minimum}.
  late_minimum: ", com reembolso mínimo de {minimum}"
  very_late: A partir de {very_late} de atraso, também devolvemos {percent}% do valor dos itens.
  items: Em caso de {problems}, você recebe de volta o que pagou por esses itens, incluindo impostos.
  part: >-
    Por uma parte de um item, como o molho ou a bebida de um combo, você recebe {percent}% do valor do item.
  whole_order: Se todos os itens faltaram ou vieram errados, também devolvemos as taxas e a gorjeta.
  photo: >-
    Se os itens errados ou em más condições de um pedido somarem mais de {limit}, nossa equipe analisa o caso.
  not_delivered: >-
    Um pedido ainda não entregue {overdue} depois do horário prometido pode ser cancelado com reembolso total.
    Se constar como entregue, mas não tiver chegado, nossa equipe analisa a reclamação.
  charged_twice: >-
    Se a cobrança foi feita duas vezes, devolvemos a segunda. Um valor reservado no cartão não é uma cobrança.
  cancel: Você pode cancelar um pedido com reembolso total enquanto ele não começar a ser preparado.
  cancelled: Se a loja cancelar seu pedido, devolvemos tudo o que foi cobrado.
  return: >-
    Você pode devolver itens em até {window} após a entrega. O reembolso é pago quando recebemos os produtos.
  not_covered: Não fazemos reembolso em caso de {problems}.
  window: Você pode fazer uma reclamação em até {window} após a entrega.
  payment_window: Para cobrança duplicada ou pedido cancelado, o prazo é de {window}.
  never_refundable: "Estes itens nunca são reembolsados: {items}."
  review: Quando os reembolsos de um pedido somam mais de {limit}, precisam da aprovação da nossa equipe.
  review_all: Todo reembolso em {currency} precisa da aprovação da nossa equipe.
  destination: Os reembolsos são feitos na forma de pagamento original.
  credit: No caso de itens, você pode escolher crédito na loja em vez do dinheiro.
  replacement: Itens faltando, errados ou com defeito podem ser repostos em vez de reembolsados.
  send_back: >-
    Os produtos devem ser enviados em até {window} depois de combinada a devolução. O endereço está no
    comprovante.
  never_returned: "Estes itens só podem ser devolvidos em caso de defeito: {items}."
  standard_delivery: Se você devolver o pedido inteiro, também reembolsamos até {amount} da taxa de entrega.
  guarantee: Depois disso, nossa equipe decide sobre casos de defeito por até {window}, a contar da entrega.
  withdrawal: >-
    Você pode exercer o direito de retratação (livre resolução) em até {window} após a entrega, sem indicar o
    motivo, em {url}

handoff:
  opened: Encaminhei para nossa equipe no chamado {ticket}. {next}
  safety: >-
    Sinto muito, isso é sério. Encaminhei para nossa equipe no chamado urgente {ticket}. {next} Se alguém
    estiver passando mal ou em perigo, por favor, ligue agora para um médico ou para a emergência.
  fraud: >-
    Sinto muito, isso é sério. Encaminhei para nossa equipe no chamado {ticket}, com prioridade alta. {next}
    Não vou movimentar nenhum valor até a equipe analisar. Por favor, troque sua senha e avise seu banco se o
    seu cartão foi usado.
  added: Acrescentei isso ao chamado {ticket}. {next}
  soon: Uma pessoa vai responder neste chat.
  later: Não há ninguém no atendimento agora, então uma pessoa vai responder neste chat mais tarde.
  by_ticket: >-
    Não temos chat ao vivo com a equipe, então uma pessoa vai responder ao chamado por aqui mais tarde.
  hours: "Nosso horário de atendimento: {hours}."
  by_mail: Se você já tiver saído do chat, vai receber a resposta por e-mail.
  label: Encaminhado para nossa equipe, chamado {ticket}
  forwarded: Enviado para nossa equipe.
  joined: Uma pessoa da nossa equipe entrou no chat
  left: O assistente virtual está de volta
  closed: Nossa equipe encerrou o chamado {ticket}. Estou por aqui se precisar de mais alguma coisa.
  in_thread: >-
    Uma pessoa responderá por e-mail.

photo:
  crowded: Outras fotos ainda estão sendo processadas. Envie esta novamente em instantes.
  thanks: Agradeço pela foto.
  for_staff: Agradeço pela foto. Nossa equipe vai vê-la.
  what_about: Agradeço pela foto. Qual item aparece nela e qual é o problema?
  too_large: A foto tem mais de 10 MB. Por favor, envie uma menor.
  too_many_pixels: A foto tem mais de 64 megapixels. Por favor, envie uma menor.
  no_image: >-
    Esse arquivo não é uma foto que eu consiga abrir. Por favor, envie um JPEG, PNG, HEIC, WebP ou GIF.
  too_many: Cada chat aceita no máximo {limit} fotos.
  unknown: Não encontrei essa foto neste chat.

form:
  ask: Por favor, preencha este formulário e eu encaminho para nossa equipe.
  unknown: Esse formulário não está mais disponível neste chat.

confirm:
  ask: "Antes de continuar, confirme, por favor: {action}{details}"
  done: Pronto, está feito.
  failed: Sinto muito, não deu certo ou não consigo confirmar se deu. Uma pessoa pode verificar.
  dropped: Tudo bem, não vou fazer isso.
  rehearsed: Isto é um teste, então a ação não foi executada.

guest:
  wrong_code: Esse código está errado ou expirou. Confira ou peça um novo.
  too_many: Foram solicitados códigos demais. Por favor, tente de novo mais tarde.
  bad_email: Por favor, informe um endereço de e-mail completo.

mail:
  code: |-
    {shop}: seu código para o chat
    Seu código é {code}. Ele vale por {lasts}.

    Se você não pediu esse código, pode ignorar este e-mail.
  news: |-
    {shop}: novidades sobre o seu pedido
    {news}

    Para responder, abra o chat no nosso site.
  news_without_chat: |-
    {shop}: uma mensagem da nossa equipe
    {news}

    Para responder, use os dados de contato do nosso site.
  return: |-
    {shop}: como devolver os produtos do seu pedido {order}
    Para devolver: {items}

    {how}
  withdrawal: |-
    {shop}: recebemos sua retratação
    {notice}
  automated: >-
    Esta é uma resposta do nosso assistente automático.
  from_staff: >-
    Esta é uma resposta da nossa equipe.
  choose: >-
    Responda com um destes números:
  accept_link: >-
    Para aceitar ou recusar a oferta, abra este link em até 24 horas:
  chat_link: >-
    Nas próximas 24 horas, você também pode continuar no nosso chat:
  only_by_link: >-
    Para ter certeza de que é você, não posso aceitar essa decisão por e-mail. Abra o link abaixo e confirme
    por lá.
  with_staff: >-
    Agradecemos seu e-mail. Alguém da nossa equipe vai ler e responder. Se for sobre um pedido, informe o
    número dele.

progress:
  reading: Lendo sua mensagem
  orders: Buscando seus pedidos
  order: Verificando o pedido {order}
  help: Buscando a informação
  working: Cuidando disso

button:
  accept: Aceitar
  decline: Recusar
  withdraw: Desistir do reembolso
  check: Verificar meu pedido agora
  person: Falar com uma pessoa
  appeal: Pedir revisão a uma pessoa
  danger: Relatar risco à saúde ou segurança
  order: Sobre o pedido {order}
  photo: Foto
  confirm: Sim, pode seguir
  drop: Não, não faça isso

bill:
  total: "O pedido {order} ficou em {total}: {parts}."
  items: "{amount} em itens"
  discount: um desconto de {amount}
  tax: "{amount} de impostos"
  delivery_fee: "{amount} de entrega"
  service_fee: uma taxa de serviço de {amount}
  tip: uma gorjeta de {amount}
  payments: Nossos registros mostram {payments}.
  no_payments: Não consta nenhum pagamento desse pedido.
  captured: uma cobrança de {amount}
  authorized: uma reserva de {amount} que não é cobrança
  voided: uma reserva de {amount} já liberada
  disputed: uma cobrança contestada de {amount}

topic:
  delay: Atrasou
  missing_item: Faltou algo
  wrong_item: Recebi o item errado
  quality: Veio ruim ou danificado
  not_delivered: Não chegou
  charged_twice: Cobraram duas vezes
  cancel: Cancelar meu pedido
  return: Devolver um item
  refund_status: Cadê meu reembolso?
  cancelled: Meu pedido foi cancelado
  billing: Há uma cobrança errada
  tracking: >-
    Onde está meu pedido?

understood:
  delay: seu pedido atrasou
  not_delivered: seu pedido não chegou
  missing_item: faltou alguma coisa
  wrong_item: você recebeu algo que não pediu
  quality: algo chegou em más condições
  charged_twice: a cobrança foi feita duas vezes
  cancel: você quer cancelar um pedido
  cancelled: seu pedido foi cancelado
  return: você quer devolver algo
  billing: há uma cobrança errada

answer:
  once_accepted: O reembolso é enviado assim que você aceitar.
  once_returned: O reembolso é enviado assim que recebermos os produtos de volta.
  destination: O valor volta para a forma de pagamento original.
  in_all: O total é de {amount}.
  staff_decide: Aviso você por aqui assim que houver uma decisão.
  may_appeal: >-
    Se achar que algo está errado, você pode pedir uma revisão. Quer que eu encaminhe para uma pessoa?
  nothing_needed: Você não precisa enviar foto nem devolver nada.
  no_photo_needed: Você não precisa devolver nada. Se enviar uma foto, ela fica anexada à sua reclamação.
  no_photo_yet: Você pode enviar uma foto, mas não precisa dela para começar.
  goods_back: Não precisa de foto, mas antes temos que receber os produtos de volta.
  no_earlier_refund: Não vejo nenhum reembolso anterior nos seus pedidos recentes.
  other_question: >-
    Não consigo responder à sua pergunta, mas uma pessoa pode, se você pedir para falar com alguém.
  no_refund_yet: Até agora não há nenhum reembolso neste chat.
  one_part: >-
    O valor de {amount} se refere a: {label}. Se achar que algo está errado, uma pessoa pode dar uma olhada.
  in_danger: >-
    Se alguém estiver passando mal ou em perigo, por favor, ligue agora para um médico ou para a emergência.
  how_to_return: >-
    Não sei como nem para onde enviar uma devolução, nem quem paga o envio. Uma pessoa pode informar isso.
  not_yet: Consigo calcular isso quando souber o que entra na reclamação.

ask:
  order: Sobre qual pedido você quer falar?
  this_order: É este o pedido?
  order_label: Pedido {order} ({details})
  missing_item: O que faltou no pedido {order}?
  wrong_item: Qual item do pedido {order} veio errado?
  quality: Qual item do pedido {order} não estava bom?
  return: O que você quer devolver do pedido {order}?
  which_one: O pedido {order} tem mais de um item assim. De qual você está falando?
  both: Os dois
  all: Todos
  everything: O pedido inteiro
  quantity: Você pediu {bought} × {name}. De quantas unidades está falando?
  billing: Isso esclarece? Se não, encaminho para nossa equipe.
  settled: Ficou claro
  unsettled: Ainda está errado
  guess: Parece que {problem}. É isso?
  something_else: É outra coisa
  what_about: Encontrei {items} no pedido {order}. Qual foi o problema?
  part_of_which: Isso deveria ter vindo com qual item do pedido {order}?
  remedy: >-
    Só faço um reembolso se você pedir. Não consigo enviar produtos, mas posso encaminhar para uma pessoa que
    talvez consiga, ou então verificar se cabe um reembolso. O que você prefere?
  person_for_goods: Não consigo enviar produtos. Quer que eu encaminhe para uma pessoa que talvez consiga?
  refund_instead: Ver se cabe reembolso
  offer: "Só para confirmar: quer que eu reembolse {amount} do pedido {order}?"
  cancel: "Só para confirmar: quer que eu cancele o pedido {order}?"
  withdraw_some: >-
    Quer que eu cancele seu reembolso de {amount} do pedido {order} e solicite o restante de novo?
  withdraw: Quer que eu cancele todo o seu reembolso de {amount} do pedido {order}?
  person_to_change: >-
    Não consigo alterar isso. Quer que eu peça a uma pessoa?

chat:
  too_long: A mensagem tem mais de {limit} caracteres. Encurte-a, por favor.
  too_fast: São muitas mensagens seguidas. Por favor, espere um minuto e envie de novo.
  greeting: Olá! Sou o assistente virtual da loja. Me conte o que houve com o seu pedido.
  danger_hint: Se alguém passou mal, se machucou ou está em perigo, escolha “{button}”.
  hello: Olá! Como posso ajudar?
  welcome: De nada. Estou por aqui se precisar de mais alguma coisa.
  appeal_stays_open: Tudo bem. Se você não concordar, uma pessoa pode analisar melhor.
  all_right: Tudo bem. Estou por aqui se precisar de mais alguma coisa.
  automated: Sou um assistente virtual, não uma pessoa. Quer falar com alguém da equipe?
  no_person: Sou um assistente virtual, não uma pessoa.
  wants_money: Posso verificar se cabe um reembolso. O que aconteceu?
  what_about_it: Qual foi o problema com esse pedido?
  upset_about_it: Sinto muito pelo pedido {order}. Qual destas opções descreve melhor o que aconteceu?
  what_went_wrong: Com o que você precisa de ajuda?
  upset: >-
    Sinto muito por termos decepcionado você. Se houve um problema com um pedido, me conte que eu verifico
    agora. Para outros assuntos, uma pessoa pode ajudar.
  lost: >-
    Posso verificar um pedido, reembolsar o que deu errado nele ou explicar uma cobrança. É algum desses
    casos? Para outros assuntos, uma pessoa pode ajudar.
  still_lost: Desculpe, ainda não entendi. Quer que eu encaminhe para uma pessoa?
  appeal: Só posso me basear nos nossos registros, mas uma pessoa pode analisar melhor. Quer que eu encaminhe?
  breakdown: >-
    O valor de {amount} é composto por {parts}. Se achar que algo está errado, uma pessoa pode dar uma olhada.
  part: "{amount_text} ({label})"
  whole_order_only: >-
    Só consigo cancelar o pedido inteiro. Para alterar uma parte, peça para falar com uma pessoa.
  missed_answer: Não entendi.
  no_orders: Não vejo nenhum pedido na sua conta. Quer que eu encaminhe para uma pessoa?
  no_other_order: Me diga o número do pedido que eu procuro. Ou prefere que eu encaminhe para uma pessoa?
  no_refunds: >-
    Não vejo nenhum reembolso nos seus pedidos recentes. Se você tem algum a receber, me conte o que aconteceu
    que eu verifico agora.
  cancellation_waits: >-
    O pedido {order} não foi cancelado. Minha oferta de cancelá-lo continua valendo, se você quiser.
  about_order: Estamos falando do pedido {order}.
  one_order_first: Vou começar pelo pedido {order}. Depois, por favor, me fale de novo sobre {others}.
  article: "{text}\n\nFonte: “{title}”."
  not_in_policy: >-
    Não sei. Isso não está na nossa política nem nos artigos de ajuda, mas uma pessoa pode ajudar.
  cannot_say_ask: Não sei. Quer que eu encaminhe para uma pessoa?
  cannot_say: Não sei, mas uma pessoa pode ajudar com isso.
  reach_a_person: >-
    Sinto muito que você não tenha conseguido falar com ninguém. Quer que eu encaminhe para uma pessoa?
  for_a_person: Sinto muito, isso eu não consigo resolver. Quer que eu encaminhe para uma pessoa?
  understood: Entendi que {problems}.
  offer_stands: Minha oferta de {amount} para o pedido {order} continua valendo. Quer aceitar?
  anything_to_add: Se houve mais algum problema, me diga qual foi o item e o que aconteceu.
  anything_else_wrong: Houve mais algum problema?
  wants_goods: Não consigo enviar produtos, mas talvez uma pessoa consiga. O que aconteceu?
  goods_or_refund: >-
    Não consigo enviar produtos, mas talvez uma pessoa consiga. Seu reembolso fica mantido, a menos que você
    desista dele.
  has_come: Parece que parte do que incluí na solicitação de reembolso acabou chegando.
  size_is_a_return: >-
    Considerei isso uma devolução. Se enviamos um tamanho diferente do que você pediu, me avise.
  also: Tenho mais uma pergunta. {question}
  ticket_waits: O chamado {ticket} está com nossa equipe, e uma pessoa vai responder neste chat.
  anything_else_missing: Se faltou mais alguma coisa, me diga o quê.
  meanwhile: Enquanto isso, posso ir adiantando. {question}

typed:
  agree: >-
    sim, sim por favor, sim quero, quero sim, pode sim, aceito, eu aceito, aceito a oferta, aceito o
    reembolso, aceitar, claro, claro que sim, com certeza, concordo, de acordo, confirmo, confirmado, pode
    fazer, pode seguir, pode prosseguir, pode reembolsar, pode confirmar, vai em frente, siga em frente,
    fechado, autorizo
  acknowledge: ok, okay, combinado, perfeito, tá bom, beleza
  refuse: >-
    não, não obrigado, não obrigada, não quero, não quero não, não aceito, recuso, recusar, melhor não,
    prefiro que não, não faça isso, não precisa, não tenho interesse, não concordo, claro que não, de jeito
    nenhum
  thank: >-
    obrigado, obrigada, muito obrigado, muito obrigada, valeu, obg, agradeço, obrigado pela ajuda, obrigada
    pela ajuda
  polite: >-
    por favor, por gentileza, pfv, pf, oi, olá, opa, bom dia, boa tarde, boa noite, então, ah, moço, moça,
    abraço
  wait: >-
    momento, um momento, um instante, um minuto, um minutinho, um segundo, espera, espere, aguarde, peraí,
    deixa eu ver, vou ver, vou verificar, vou conferir, já volto
  filler: >-
    só, me dá, e, agora, desculpa, desculpe
  common: >-
    o, a, os, as, um, uma, eu, você, ele, ela, se, me, meu, minha, seu, sua, é, está, estava, era, foi, tem,
    pode, ou, mas, não, sim, de, do, da, em, no, na, com, por, para, que, qual, quando, como, favor, obrigado,
    obrigada, pedido
  money: >-
    reembolso, reembolsos, rembolso, reembolsar, reembolsado, reembolsada, reembolsa, reembolse, reembolsem,
    estorno, estornar, estornado, estorna, estorne, estornem, ressarcimento, ressarcir, ressarcido,
    ressarcida, restituição, dinheiro, grana, valor de volta, devolução do valor, devolver o valor, devolvam
    o valor, cartão de crédito, cartão crédito, cartão de débito, meu cartão, no cartão, crédito no cartão,
    crédito no meu cartão, crédito na fatura, crédito na minha fatura, paguei no crédito, conta bancária, via
    pix, por pix, meu pix, pagamento original, meu cartão de crédito, no cartão de crédito, crédito no cartão
    de crédito, crédito no meu cartão de crédito, meu cartão crédito, no cartão crédito
  credit: >-
    crédito, créditos, crédito na loja, crédito da loja, crédito em loja, saldo na loja, saldo da loja, em
    saldo, como saldo, um vale, o vale, em vale, como vale, vale-compra, vale-compras, vale de compra, vale
    de compras, vale-troca, vale de troca, vale-presente, cupom de troca, crédito de troca, um cupom, em
    cupom, como cupom, um cupão, em cartão-presente, como cartão-presente, em cartão oferta, voucher
  replacement: >-
    reposição, reposições, repor, reponha, reponham, substituição, substituir, substitua, substituam, troca,
    trocar, trocá-lo, trocá-la, troquem, reenvio, reenviar, reenvie, reenviem, novo envio, nova entrega,
    outro novo, outra nova, outro igual, outra igual, um produto novo, enviar de novo, enviar novamente,
    envie de novo, enviem de novo, enviem novamente, mandar de novo, manda de novo, mandem de novo, enviar
    outro, enviar outra, enviem outro, enviem outra, mandar outro, mandar outra, manda outro, manda outra,
    mandem outro, mandem outra
  negation: >-
    não, nem, nunca, jamais, sem, nada de, nenhum, nenhuma, em vez de, em vez do, em vez da, ao invés de, ao
    invés do, ao invés da, no lugar de, no lugar do, no lugar da, em lugar de, esquece, esqueça, fique com,
    fiquem com, dispenso, odeio
  contrast: mas, porém, só, somente, apenas, e sim, prefiro, então, por isso
  withdrawal: >-
    livre resolução, direito de livre resolução, retratação, direito de retratação, formulário de retratação,
    retratar-me do contrato, me retratar do contrato, resolução do contrato, resolver o contrato, resolvo o
    contrato, direito de arrependimento, direito ao arrependimento, prazo de arrependimento, arrependimento
    da compra, direito de desistência, desistência da compra, desistir do contrato, desisto do contrato,
    desistir da compra, desisto da compra, prazo de reflexão, período de reflexão
  tracking: >-
    rastreio, rastreamento, rastrear, já foi enviado, despachado, onde está meu pedido, cadê meu pedido,
    onde está minha encomenda, cadê minha encomenda
  sending_back: >-
    endereço de devolução, qual endereço, qual o endereço, etiqueta, para onde, impressora, prazo
  delivery_fee: >-
    frete, taxa de entrega
  the_rest: >-
    o resto, o restante, a diferença

remedy:
  money: um reembolso de {amount}
  credit: crédito na loja
  replacement: uma reposição

credit:
  awaiting_approval: >-
    Seu crédito de {amount} na loja pelo pedido {order} está aguardando a análise da nossa equipe.
  awaiting_return: >-
    Seu crédito de {amount} na loja pelo pedido {order} está aguardando a devolução dos produtos.
  processing: >-
    Seu crédito de {amount} na loja pelo pedido {order} está sendo preparado. Aviso você assim que for
    emitido.
  paid: Seu crédito de {amount} na loja pelo pedido {order} já foi emitido.
  failed: >-
    Não foi possível emitir seu crédito de {amount} na loja pelo pedido {order}, e nossa equipe está
    verificando.
  rejected: Nossa equipe recusou o crédito de {amount} na loja pelo pedido {order}.
  withdrawn: O crédito de {amount} na loja pelo pedido {order} foi cancelado.

replacement:
  awaiting_approval: A reposição de {items} do pedido {order} está aguardando a análise da nossa equipe.
  processing: >-
    A reposição de {items} do pedido {order} está sendo preparada. Aviso você assim que for enviada.
  paid: A reposição de {items} do pedido {order} já foi enviada.
  failed: Não foi possível enviar a reposição de {items} do pedido {order}, e nossa equipe está verificando.
  rejected: Nossa equipe recusou a reposição de {items} do pedido {order}.
  withdrawn: A reposição de {items} do pedido {order} foi cancelada.

return:
  send_to: "Por favor, envie os produtos até {day},
    identificados com a referência {reference}, para:\n{address}"
  ask_where: >-
    A referência da sua devolução é {reference}. Por favor, pergunte à nossa equipe para onde enviar os
    produtos.
  rest: Ainda falta recebermos {items} da devolução {reference}.
  chased: >-
    Não recebemos {items} do pedido {order} (devolução {reference}). Se você já enviou os produtos, por
    favor, nos avise. Caso contrário, a devolução expira em {day}.
  lapsed: >-
    A devolução {reference} expirou, porque não recebemos {items} do pedido {order}. Se você chegou a enviar
    os produtos, peça para falar com uma pessoa.
  with_fee: >-
    Sim, os {amount} incluem a taxa de entrega que é devolvida.
  without_fee: >-
    Os {amount} são só dos produtos. A taxa de entrega não está incluída.

withdrawal:
  title: Retrate-se do contrato aqui
  intro: >-
    Você não precisa indicar o motivo. Na próxima página, você confere e confirma sua declaração de
    retratação (livre resolução).
  name: Seu nome
  contract: Número do pedido, ou o que você pediu e quando
  email: E-mail
  items: Itens
  items_hint: Deixe em branco para que a retratação valha para o pedido inteiro.
  whole_order: O pedido inteiro
  check: Confira sua declaração de retratação
  declaration: Pela presente, comunico que me retrato deste contrato.
  confirm: Confirmar retratação
  change: Alterar
  doubtful_email: >-
    Não conseguimos enviar e-mail para este endereço. Você pode alterá-lo, ou confirmar e guardar a próxima
    página.
  done: Sua retratação foi registrada
  received: Recebemos sua declaração de retratação em {day}, às {time}. O número dela é {number}.
  mailed: >-
    Também estamos enviando esta confirmação de recebimento por e-mail e vamos informar os próximos passos.
  keep: Por favor, imprima ou salve esta página. Nossa equipe vai informar os próximos passos.

widget:
  open: Abrir o chat de atendimento
  open_unread: "Abrir o chat de atendimento. Mensagens não lidas: {count}"
  close: Fechar o chat
  title: Chat de atendimento
  connecting: Conectando…
  automated: Assistente virtual
  with_staff: Você está falando com nossa equipe
  reconnecting: Reconectando…
  expired: Este chat expirou. Recarregue a página para continuar.
  dead_link: Este link não funciona mais. Entre para continuar.
  unreachable: Não conseguimos conectar ao chat. Verifique sua conexão e tente de novo.
  signed_out: Entre na sua conta no nosso site para falar com a gente.
  not_signed_in: Não conseguimos fazer seu login. Recarregue a página para tentar de novo.
  person: Falar com uma pessoa
  end: Encerrar chat
  new: Iniciar novo chat
  messages: Mensagens
  you: Você
  agent: Assistente
  staff: Nossa equipe
  message: Sua mensagem
  placeholder: Conte o que aconteceu
  send: Enviar
  sending: Enviando…
  not_sent: Falha no envio.
  retry: Tentar de novo
  add_photo: Adicionar foto
  photo: Sua foto
  uploading: Enviando sua foto…
  refund_title: Reembolso do pedido {order}
  offer_title: Oferta para o pedido {order}
  total: Total
  test: Dinheiro de teste
  rules: Regras aplicadas
  accept: Aceitar
  decline: Recusar
  accepted: Aceita
  declined: Recusada
  replaced: Substituída
  withdraw: Cancelar solicitação
  appeal: Pedir revisão
  pick_items: Escolha os itens
  how_many: Quantidade de {name}
  continue: Continuar
  optional: opcional
  rate: Como foi o atendimento?
  stars: "{count} de 5"
  comment: Quer acrescentar algo?
  rated: Agradecemos sua avaliação.
  guest_title: Encontre seu pedido
  guest_intro: Vamos enviar um código por e-mail para confirmar que é você.
  contact: Não consegue entrar? Para falar com uma pessoa, use os contatos do nosso site.
  order_number: Número do pedido
  email: E-mail
  send_code: Receber código
  code_title: Confira seu e-mail
  code_intro: Se o pedido e o e-mail conferem, enviamos um código de seis dígitos. Ele vale por 10 minutos.
  code: Código
  back: Pedir novo código
  sign_out: Sair
  credit_title: Crédito na loja pelo pedido {order}
  replacement_title: Reposição do pedido {order}
  take_money: Reembolso
  take_credit: Crédito na loja
  take_replacement: Reposição
  worth: Valor
  run_out: Expirada
