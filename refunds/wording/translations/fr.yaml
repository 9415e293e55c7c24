# Model-written.
finding:
  late: elle est arrivée en retard
  marked_missing: il manquait {items}
  several_missing: il manquait {items}
  duplicate: elle a été débitée plusieurs fois
  excess: le montant débité dépasse son total
  cancelled: elle a été annulée

subject:
  missing_item: "{items} (oubli)"
  wrong_item: "{items} (erreur d’article)"
  quality: "{items}"
  return: "{items}"
  everything: les articles et les frais
  one_item: « {name} »
  part: une partie de {item}

outcome:
  sorry: J’en suis désolé.
  found: "J’ai vérifié la commande {order} : {findings}."
  processing: >-
    Je vous rembourse {amount} sur votre moyen de paiement d’origine. Le reçu indiquera quand le versement
    aura été fait.
  awaiting_approval: >-
    Un remboursement de {amount} pour la commande {order} doit être validé par notre équipe et attend donc sa
    décision. Je vous préviens ici dès qu’elle est prise.
  awaiting_return: >-
    Votre remboursement de {amount} pour la commande {order} sera versé dès que nous aurons reçu votre retour.
  order_cancelled: La commande {order} est annulée.
  cancelled_unpaid: >-
    La commande {order} est annulée. Rien n’a été débité, et votre banque lèvera d’elle-même toute
    préautorisation.

offer:
  items: Je peux vous rembourser {amount} pour {subjects} sur la commande {order}.
  return: >-
    Je peux vous rembourser {amount} pour {subjects} sur la commande {order}, une fois votre retour reçu.
  cancel: Je peux annuler la commande {order} et vous rembourser {amount}.
  overdue: >-
    La commande {order} a beaucoup de retard. Vous pouvez attendre encore, ou je peux l’annuler et vous
    rembourser {amount}.
  cancel_unpaid: Je peux annuler la commande {order}. Rien n’a été débité pour celle-ci.
  not_received: >-
    La commande {order} apparaît chez nous comme livrée, mais je peux demander un remboursement de {amount}.
  needs_review: Il faudrait d’abord l’accord de notre équipe.
  wants_photo: >-
    Si vous ajoutez une photo, je peux le faire tout de suite. Sans photo, il faudrait d’abord l’accord de
    notre équipe.
  ask: Cela vous convient-il ?
  changed: La situation a changé depuis ma proposition, j’ai donc refait le calcul.
  expired: Cette proposition a expiré, j’ai donc refait le calcul.
  was_replaced: Cette proposition a été remplacée par une plus récente.
  declined: Entendu, je n’y donne pas suite. Puis-je faire autre chose pour vous ?
  was_declined: >-
    Vous avez refusé cette proposition. Si vous avez changé d’avis, dites-le-moi et je regarderai de nouveau.
  was_accepted: Vous avez déjà accepté cette proposition.
  unknown: Je ne trouve pas cette proposition dans ce chat.
  order_changed: >-
    La commande {order} a changé depuis ma proposition. Pouvez-vous me redire ce qui n’allait pas ?
  replacement: Je peux vous faire renvoyer {items} de la commande {order}, sans frais.
  credit: Je peux vous proposer un bon d’achat de {amount} pour la commande {order}.
  credit_once_back: >-
    Je peux vous proposer un bon d’achat de {amount} pour la commande {order}, une fois votre retour reçu.
  others: Vous pouvez aussi choisir {remedies}.
  ask_money: Souhaitez-vous le remboursement ?
  ask_credit: Souhaitez-vous le bon d’achat ?
  ask_replacement: Souhaitez-vous le remplacement ?
  no_credit: Je ne peux pas proposer de bon d’achat pour cela.
  no_replacement: >-
    Je ne peux pas organiser moi-même un remplacement dans ce cas, mais un conseiller le pourra peut-être.
  lost: >-
    Nous n’avons aucune confirmation de livraison pour la commande {order}, je peux donc demander un
    remboursement de {amount}.
  one_remedy: >-
    Une offre ne permet qu’une seule solution. Pour en avoir plusieurs, parlez-moi d’un article à la fois.

decline:
  already_refunded: >-
    Cela a déjà été pris en compte, il n’y a donc rien de plus à rembourser à ce titre. {refunds}
  on_its_way: >-
    {status} Si elle arrive au moins {grace} après l’heure promise, vous recevrez un remboursement pour ce
    retard sans avoir à le demander.
  on_time: >-
    La commande {order} était promise pour {promised} et a été livrée à {delivered}. D’après nos données, elle
    était donc à l’heure.
  barely_late: >-
    La commande {order} était promise pour {promised} et a été livrée à {delivered}. Nous remboursons à partir
    de {grace} de retard, je ne peux donc pas le faire ici.
  was_cancelled: La commande {order} a été annulée. {refunds}
  not_cancelled: La commande {order} n’apparaît pas chez nous comme annulée. {status}
  not_delivered_yet: "{status} Je ne peux rembourser des articles qu’une fois la commande livrée."
  not_overdue: >-
    {status} Si elle n’est toujours pas là {grace} après l’heure promise, je pourrai l’annuler pour vous.
  too_late_to_cancel: "{status} Je ne peux annuler une commande qu’avant le début de sa préparation."
  never_refundable: Nos conditions ne permettent pas de remboursement pour {items}.
  not_covered: >-
    Nos conditions ne couvrent pas {problem}, je ne peux donc pas y donner suite pour la commande {order}.
  whole_order_not_covered: >-
    Nos conditions ne couvrent pas les commandes dont rien n’arrive, je ne peux donc pas rembourser la
    commande {order}.
  window_closed: >-
    Le délai pour ce type de demande est de {window}. Pour la commande {order}, il a pris fin à {closed}.
  staff_decided: >-
    Notre équipe a déjà pris une décision sur la commande {order}. Toute autre demande à ce sujet lui revient
    donc.
  charged_once: >-
    Pour la commande {order}, nos données indiquent un débit total de {charged}, et aucun second débit.
  second_order: >-
    La commande {order} a été débitée une seule fois, pour {charged}. L’autre débit correspond à la commande
    {other}, une commande distincte du même montant.
  authorization_hold: >-
    La commande {order} n’a pas été débitée deux fois. Le montant supplémentaire de {hold} que vous voyez
    peut-être est une préautorisation, pas un débit : votre banque la lève d’elle-même, en général sous une
    semaine.
  only_a_hold: >-
    La commande {order} n’a pas été débitée deux fois. Le montant de {hold} que vous voyez peut-être est une
    préautorisation sur votre carte, pas un débit.
  cannot_confirm: Nos données ne me permettent pas de savoir si la commande {order} peut encore être annulée.
  nothing_captured: Rien n’a été débité pour la commande {order}, il n’y a donc rien à rembourser.
  nothing_paid: Rien n’a été payé pour cela sur la commande {order}, il n’y a donc rien à rembourser.
  refunded_outside: >-
    La boutique a déjà remboursé cela sur la commande {order}, il ne me reste donc rien à rembourser.
  disputed: >-
    Un paiement de la commande {order} a été contesté auprès de votre banque, je ne peux donc pas le
    rembourser ici.
  offer_person: Si cela ne vous semble pas juste, un conseiller peut vérifier.
  still_to_come: "{status}"
  not_sent_yet: Vous ne l’avez pas reçu, car nous ne l’avons pas encore expédié. {status}
  never_returned: Nos conditions ne permettent pas de retour pour {items}, sauf en cas de défaut.
  already_replaced: >-
    Nous avons déjà envoyé un remplacement pour {items}, j’ai donc demandé à notre équipe de décider. Elle
    vous répondra dans ce chat.
  only_held: >-
    Le montant qui vous revient à ce titre sur la commande {order} n’est pour l’instant qu’une
    préautorisation sur votre carte et n’a pas été débité. Dès qu’il le sera, je reprendrai votre dossier
    sans que vous ayez à le demander.

time:
  on_day: "{time} le {day}"

problem:
  late: les retards de livraison
  missing_item: les articles manquants
  wrong_item: les erreurs d’article
  quality: les problèmes de qualité
  not_delivered: les commandes non reçues
  charged_twice: les doubles débits
  cancel: les annulations
  cancelled: les commandes annulées
  return: les retours

order:
  placed: La commande {order} est enregistrée, et sa préparation n’a pas encore commencé.
  preparing: La commande {order} est en préparation.
  on_the_way: La commande {order} est en route.
  delivered: La commande {order} a été livrée.
  delivered_at: La commande {order} a été livrée à {time}.
  cancelled: La commande {order} a été annulée.
  eta: Elle devrait arriver vers {time}.
  promised: Elle était promise pour {time}.
  not_found: Je ne trouve pas de commande {order} sur votre compte.
  partly_sent: Une partie de la commande {order} a été expédiée.
  shipped: Elle a été expédiée le {day}.
  carrier: Le transporteur est {carrier}.
  tracking_number: Le numéro de suivi est {number}.
  tracking_url: Vous pouvez suivre l’envoi sur {url}
  unsent: "Reste à expédier : {items}."

refund:
  awaiting_approval: >-
    Votre remboursement de {amount} pour la commande {order} attend la décision de notre équipe.
  awaiting_return: >-
    Votre remboursement de {amount} pour la commande {order} est en attente de votre retour d’articles.
  processing: Votre remboursement de {amount} pour la commande {order} est en cours.
  paid: Votre remboursement de {amount} pour la commande {order} a été versé.
  failed: >-
    Votre remboursement de {amount} pour la commande {order} n’a pas pu être versé en totalité. Notre équipe
    examine le problème.
  rejected: Notre équipe a refusé le remboursement de {amount} pour la commande {order}.
  withdrawn: La demande de remboursement de {amount} pour la commande {order} a été retirée.
  outside: La boutique a remboursé {amount} pour la commande {order}.
  bank_delay: Selon les banques, le montant peut mettre quelques jours ouvrés à apparaître.
  reference: "Référence : {reference}"
  owed: >-
    Un montant supplémentaire de {amount} vous revient, mais ce n’est pour l’instant qu’une préautorisation
    sur votre carte. S’il est débité, il vous sera remboursé sans que vous ayez à le demander.

status:
  awaiting_approval: En attente de décision
  awaiting_return: En attente du retour
  processing: En cours
  paid: Versé
  failed: Échec
  rejected: Refusé
  withdrawn: Retiré
  being_prepared: En préparation
  issued: Émis
  sent: Expédié

news:
  approved: Notre équipe a validé votre remboursement de {amount} pour la commande {order}.
  reduced: Notre équipe a accordé {amount} sur un montant demandé de {requested} pour la commande {order}.
  rejected: Notre équipe a refusé le remboursement de {amount} pour la commande {order}.
  reason: "Motif : {note}"
  remark: "Notre équipe ajoute : {note}"
  processing: Le versement est en cours.
  awaiting_return: Le montant sera versé dès que nous aurons reçu votre retour.
  received: >-
    Nous avons bien reçu votre retour : votre remboursement de {amount} pour la commande {order} est en cours.
  received_for_review: >-
    Nous avons bien reçu votre retour. Votre remboursement de {amount} pour la commande {order} attend
    maintenant la décision de notre équipe.
  goodwill: Notre équipe vous rembourse {amount} pour la commande {order}.
  failed: >-
    Je suis désolé, votre remboursement de {amount} pour la commande {order} n’a pas pu être versé en
    totalité. J’ai demandé à notre équipe d’examiner le problème.
  retried: Notre équipe relance le versement de votre remboursement de {amount} pour la commande {order}.
  withdrawn: >-
    Notre équipe a retiré la part non versée ({amount}) de votre remboursement pour la commande {order}.
  withdrawn_by_customer: J’ai retiré la demande de remboursement de {amount} pour la commande {order}.
  cannot_withdraw: Je ne peux retirer qu’une demande de remboursement encore en attente. {refunds}
  answer_passed: Merci. J’ai transmis cela à la personne qui décide de votre remboursement.
  nothing_to_appeal: Notre équipe n’a pas refusé ce remboursement. {refunds}
  unknown_refund: Je ne trouve pas ce remboursement sur votre compte.
  now_charged: >-
    Un nouveau montant a été débité pour la commande {order} : ce qui vous restait dû peut donc être
    remboursé.
  no_longer_owed: >-
    Le montant restant de {amount} pour la commande {order} n’est plus dû, car il n’a jamais été débité ou
    vous a déjà été restitué.
  question_left: >-
    Notre équipe a aussi posé cette question sur la commande {order} : « {question} » Écrivez également cette
    réponse ici, je la transmettrai.
  question_waits: >-
    Notre équipe vous a posé une question sur la commande {order}. Écrivez votre réponse ici, je la transmettrai.

line:
  late: Retard de livraison
  very_late: Retard important, part du prix des articles
  duplicate: Double débit
  excess: Trop-perçu
  goodwill: Geste commercial
  delivery_fee: Frais de livraison
  service_fee: Frais de service
  tip: Pourboire
  units: "{units} × {name}"
  part_of_item: Une partie de {units} × {name}
  owed: Solde d’un remboursement antérieur

sum:
  price: "{units} × {price}"
  plus_tax: "{units} × {price} + {difference} de taxes"
  less_discount: "{units} × {price} − {difference} de remise"
  plus_both: "{units} × {price} + {difference} de taxes, remise déduite"
  less_both: "{units} × {price} − {difference} de remise, taxes déduites"
  part: "{amount} sur un montant payé de {paid}"
  part_of_cost: Une partie du prix d’achat de {paid}
  fee: Les frais de livraison de {fee}
  minimum: Le minimum de {amount}
  percent: "{percent} % de {paid}"
  overcharge: "{charged} (montant débité) − {total} (montant dû)"

evidence:
  late: Promise pour {promised}, livrée à {delivered}, soit {delay} de retard.
  times_unknown: L’heure promise ou l’heure de livraison manque dans nos données.
  marked_missing: Article indiqué comme manquant par le commerçant.
  reported_missing_item: Article signalé comme manquant.
  reported_wrong_item: Erreur d’article signalée.
  reported_quality: Problème de qualité signalé.
  reported_return: À retourner.
  returned: Retour reçu.
  marked_delivered: Commande signalée comme non reçue, bien qu’indiquée comme livrée.
  promise_unknown: Pas encore livrée.
  overdue: Promise pour {promised} et toujours pas livrée.
  not_started: Annulée avant le début de la préparation.
  cancelled_by_shop: La boutique a annulé la commande.
  cancelled: La commande a été annulée.
  duplicate: Nos données indiquent {times} débits de {charge}.
  excess: Les débits dépassent de {excess} le total de {total}.
  goodwill: "{note}"
  no_word_of_delivery: Commande signalée comme non reçue, sans confirmation de livraison.
  owed: Le montant a été débité depuis.

policy:
  late: À partir de {late} de retard, les frais de livraison sont remboursés{minimum}.
  late_minimum: ", avec un minimum de {minimum}"
  very_late: À partir de {very_late} de retard, nous remboursons aussi {percent} % du prix des articles.
  items: Pour {problems}, nous remboursons ce que vous avez payé pour les articles concernés, taxes comprises.
  part: >-
    Pour une partie d’un article, comme sa sauce ou la boisson d’un menu, nous remboursons {percent} % de son
    prix.
  whole_order: >-
    Si tous les articles étaient manquants ou erronés, les frais et le pourboire sont aussi remboursés.
  photo: >-
    Au-delà de {limit} d’articles erronés ou de mauvaise qualité sur une commande, notre équipe vérifie la
    demande.
  not_delivered: >-
    Une commande toujours pas livrée {overdue} après l’heure promise peut être annulée et remboursée en
    totalité. Si elle est indiquée comme livrée mais n’est jamais arrivée, notre équipe vérifie la demande.
  charged_twice: >-
    En cas de double débit, le second est remboursé. Une préautorisation sur votre carte n’est pas un débit.
  cancel: Tant que sa préparation n’a pas commencé, une commande peut être annulée et remboursée en totalité.
  cancelled: Si la boutique annule votre commande, tout ce qui a été débité est remboursé.
  return: >-
    Vous avez {window} après la livraison pour retourner des articles. Le remboursement est versé à réception
    du retour.
  not_covered: Aucun remboursement n’est prévu pour {problems}.
  window: Vous avez {window} après la livraison pour faire une réclamation.
  payment_window: Pour un double débit ou une commande annulée, vous avez {window}.
  never_refundable: "Ces articles ne sont jamais remboursés : {items}."
  review: Dès que les remboursements d’une commande dépassent {limit} au total, notre équipe doit les valider.
  review_all: Tout remboursement en {currency} doit être validé par notre équipe.
  destination: Les remboursements sont versés sur le moyen de paiement d’origine.
  credit: Pour les articles, vous pouvez choisir un bon d’achat à la place du remboursement.
  replacement: >-
    Les articles manquants, erronés ou défectueux peuvent être remplacés au lieu d’être remboursés.
  send_back: >-
    Une fois le retour accepté, vous avez {window} pour renvoyer les articles. L’adresse figure sur le reçu
    du retour.
  never_returned: "Ces articles ne sont repris qu’en cas de défaut : {items}."
  standard_delivery: >-
    Si vous retournez toute la commande, les frais de livraison sont aussi remboursés, dans la limite de
    {amount}.
  guarantee: Passé ce délai, notre équipe se prononce sur les défauts jusqu’à {window} après la livraison.
  withdrawal: >-
    Vous avez {window} après la livraison pour exercer votre droit de rétractation, sans donner de motif, sur
    {url}

handoff:
  opened: J’ai transmis votre demande à notre équipe (ticket {ticket}). {next}
  safety: >-
    Je suis désolé, c’est sérieux. J’ai transmis votre message en urgence à notre équipe (ticket {ticket}).
    {next} Si quelqu’un se sent mal ou est en danger, appelez tout de suite un médecin ou les secours.
  fraud: >-
    Je suis désolé, c’est sérieux. J’ai transmis votre message en priorité à notre équipe (ticket {ticket}).
    {next} Je ne ferai aucun mouvement d’argent avant que l’équipe ait vérifié. Veuillez changer votre mot de
    passe, et prévenir votre banque si votre carte a été utilisée.
  added: Je l’ai ajouté au ticket {ticket}. {next}
  soon: Un conseiller vous répondra dans ce chat.
  later: Personne n’est disponible pour le moment. Un conseiller vous répondra plus tard dans ce chat.
  by_ticket: >-
    Nous n’avons pas de chat en direct avec notre équipe. Un conseiller répondra au ticket ici, plus tard.
  hours: "Nos horaires : {hours}."
  by_mail: Si vous avez quitté le chat d’ici là, vous recevrez la réponse par e-mail.
  label: Transmis à notre équipe, ticket {ticket}
  forwarded: Envoyé à notre équipe.
  joined: Un membre de notre équipe a rejoint le chat
  left: L’assistant automatique est de retour
  closed: Notre équipe a clôturé le ticket {ticket}. Je reste là si vous avez besoin d’autre chose.
  in_thread: >-
    Un membre de notre équipe vous répondra par e-mail.

photo:
  crowded: D’autres photos sont en cours de traitement. Veuillez renvoyer celle-ci dans un instant.
  thanks: Merci pour la photo.
  for_staff: Merci pour la photo. Notre équipe la verra.
  what_about: Merci pour la photo. De quel article s’agit-il, et quel est le problème ?
  too_large: La photo dépasse 10 Mo. Merci d’en envoyer une plus légère.
  too_many_pixels: La photo dépasse 64 mégapixels. Merci d’en envoyer une plus petite.
  no_image: >-
    Ce fichier n’est pas une photo que je peux ouvrir. Merci d’envoyer un JPEG, PNG, HEIC, WebP ou GIF.
  too_many: Vous pouvez envoyer {limit} photos au maximum par chat.
  unknown: Je ne trouve pas cette photo dans ce chat.

form:
  ask: Merci de remplir ce formulaire, je le transmettrai à notre équipe.
  unknown: Ce formulaire n’est plus disponible dans ce chat.

confirm:
  ask: "Avant que je continue, merci de confirmer : {action}{details}"
  done: C’est fait.
  failed: >-
    Je suis désolé, cela n’a pas fonctionné, ou je ne peux pas confirmer que cela a abouti. Un conseiller peut
    vérifier.
  dropped: Entendu, je ne le fais pas.
  rehearsed: Il s’agit d’un test, cette action n’a donc pas été exécutée.

guest:
  wrong_code: Ce code est incorrect ou a expiré. Vérifiez-le ou demandez-en un nouveau.
  too_many: Trop de codes ont été demandés. Merci de réessayer plus tard.
  bad_email: Merci d’indiquer une adresse e-mail complète.

mail:
  code: |-
    Votre code pour le chat {shop}
    Votre code est {code}. Il est valable {lasts}.

    Si vous ne l’avez pas demandé, vous pouvez ignorer cet e-mail.
  news: |-
    {shop} : du nouveau sur votre commande
    {news}

    Pour répondre, ouvrez le chat sur notre site.
  news_without_chat: |-
    {shop} : un message de notre équipe
    {news}

    Pour répondre, utilisez les coordonnées indiquées sur notre site.
  return: |-
    {shop} : comment retourner vos articles de la commande {order}
    À retourner : {items}

    {how}
  withdrawal: |-
    {shop} : nous avons bien reçu votre rétractation
    {notice}
  automated: >-
    Ceci est une réponse de notre assistant automatique.
  from_staff: >-
    Ceci est une réponse de notre équipe.
  choose: >-
    Répondez par l’un de ces numéros :
  accept_link: >-
    Pour accepter ou refuser l’offre, ouvrez ce lien dans les 24 heures :
  chat_link: >-
    Vous pouvez aussi continuer dans notre chat pendant 24 heures :
  only_by_link: >-
    Pour être sûr qu’il s’agit bien de vous, je ne peux pas prendre cette décision par e-mail. Ouvrez le
    lien ci-dessous pour la confirmer.
  with_staff: >-
    Merci pour votre e-mail. Un membre de notre équipe le lira et vous répondra. S’il concerne une commande,
    merci d’en indiquer le numéro.

progress:
  reading: Je lis votre message
  orders: Je recherche vos commandes
  order: Je vérifie la commande {order}
  help: Je me renseigne
  working: Je m’en occupe

button:
  accept: Accepter
  decline: Refuser
  withdraw: Retirer ma demande de remboursement
  check: Vérifier ma commande
  person: Parler à un conseiller
  appeal: Contester auprès d’un conseiller
  danger: Signaler un risque de santé ou de sécurité
  order: Au sujet de la commande {order}
  photo: Photo
  confirm: Oui, allez-y
  drop: Non, ne le faites pas

bill:
  total: "La commande {order} s’élève à {total} : {parts}."
  items: "{amount} d’articles"
  discount: une remise de {amount}
  tax: "{amount} de taxes"
  delivery_fee: "{amount} de livraison"
  service_fee: "{amount} de frais de service"
  tip: "{amount} de pourboire"
  payments: Nos données indiquent {payments}.
  no_payments: Nos données n’indiquent aucun paiement pour cette commande.
  captured: un débit de {amount}
  authorized: une préautorisation de {amount} qui n’est pas un débit
  voided: une préautorisation levée de {amount}
  disputed: un débit contesté de {amount}

topic:
  delay: Livraison en retard
  missing_item: Article manquant
  wrong_item: Erreur d’article
  quality: Mauvaise qualité ou abîmé
  not_delivered: Commande non reçue
  charged_twice: Double débit
  cancel: Annuler ma commande
  return: Retourner un article
  refund_status: Suivre mon remboursement
  cancelled: Ma commande a été annulée
  billing: Un débit est incorrect
  tracking: >-
    Où est ma commande ?

understood:
  delay: que votre commande a du retard
  not_delivered: que votre commande n’est jamais arrivée
  missing_item: qu’il manquait quelque chose
  wrong_item: que vous avez reçu un article non commandé
  quality: qu’un article est arrivé en mauvais état
  charged_twice: que le paiement a été débité deux fois
  cancel: que vous souhaitez annuler une commande
  cancelled: que votre commande a été annulée
  return: que vous souhaitez retourner un article
  billing: qu’un débit est incorrect

answer:
  once_accepted: Le remboursement est envoyé dès que vous acceptez.
  once_returned: Le remboursement est envoyé dès que nous recevons votre retour.
  destination: Il est versé sur votre moyen de paiement d’origine.
  in_all: Cela fait {amount} au total.
  staff_decide: Je vous préviens ici dès que notre équipe a pris sa décision.
  may_appeal: >-
    Si cela ne vous semble pas juste, vous pouvez contester. Voulez-vous que je transmette à un conseiller ?
  nothing_needed: Vous n’avez pas besoin d’envoyer de photo, ni de renvoyer quoi que ce soit.
  no_photo_needed: >-
    Vous n’avez rien à renvoyer. Si vous ajoutez une photo, elle sera conservée avec votre demande.
  no_photo_yet: Vous pouvez ajouter une photo, mais ce n’est pas nécessaire pour commencer.
  goods_back: Aucune photo n’est nécessaire, mais les articles doivent d’abord nous revenir.
  no_earlier_refund: Je ne vois pas de remboursement antérieur sur vos commandes récentes.
  other_question: Je ne peux pas répondre à votre question, mais un conseiller le peut si vous le demandez.
  no_refund_yet: Il n’y a pas de remboursement dans ce chat pour l’instant.
  one_part: >-
    Le montant de {amount} correspond à : {label}. Si cela ne vous semble pas juste, un conseiller peut
    vérifier.
  in_danger: Si quelqu’un se sent mal ou est en danger, appelez tout de suite un médecin ou les secours.
  how_to_return: >-
    Je ne sais pas comment ni où renvoyer les articles, ni qui paie le retour. Un conseiller peut vous le
    dire.
  not_yet: Je pourrai le déterminer dès que je saurai sur quoi porte votre demande.

ask:
  order: De quelle commande s’agit-il ?
  this_order: S’agit-il de cette commande ?
  order_label: Commande {order} ({details})
  missing_item: Que manquait-il dans la commande {order} ?
  wrong_item: Quel article de la commande {order} n’était pas le bon ?
  quality: Quel article de la commande {order} posait problème ?
  return: Que souhaitez-vous retourner de la commande {order} ?
  which_one: La commande {order} contient plusieurs articles de ce type. Duquel s’agit-il ?
  both: Les deux
  all: Tous ces articles
  everything: Tout
  quantity: Vous avez commandé {bought} × {name}. Quelle quantité est concernée ?
  billing: Est-ce que cela répond à votre question ? Sinon, je transmets à notre équipe.
  settled: C’est clair
  unsettled: Il y a toujours une erreur
  guess: Je crois comprendre {problem}. Est-ce bien cela ?
  something_else: C’est autre chose
  what_about: Je vois {items} dans la commande {order}. Quel est le problème ?
  part_of_which: Quel article de la commande {order} cela devait-il accompagner ?
  remedy: >-
    Je ne vous rembourserai que si vous le demandez. Je ne peux pas envoyer d’articles moi-même, mais je peux
    transmettre à un conseiller, qui le pourra peut-être, ou bien étudier un remboursement. Que
    préférez-vous ?
  person_for_goods: >-
    Je ne peux pas envoyer d’articles moi-même. Voulez-vous que je transmette à un conseiller, qui le pourra
    peut-être ?
  refund_instead: Étudier un remboursement
  offer: Pour confirmer, voulez-vous que je rembourse {amount} pour la commande {order} ?
  cancel: Pour confirmer, voulez-vous que j’annule la commande {order} ?
  withdraw_some: >-
    Voulez-vous que je retire votre demande de remboursement de {amount} pour la commande {order}, et que j’en
    refasse une pour le reste ?
  withdraw: >-
    Voulez-vous que je retire entièrement votre demande de remboursement de {amount} pour la commande
    {order} ?
  person_to_change: >-
    Je ne peux pas modifier cela moi-même. Voulez-vous que je le demande à notre équipe ?

chat:
  too_long: Le message dépasse {limit} caractères. Merci de le raccourcir.
  too_fast: Cela fait beaucoup de messages. Merci de patienter une minute, puis de renvoyer le dernier.
  greeting: >-
    Bonjour ! Je suis l’assistant automatique de la boutique. Dites-moi ce qui ne va pas avec votre commande.
  danger_hint: Si quelqu’un est malade, blessé ou en danger, choisissez « {button} ».
  hello: Bonjour ! Comment puis-je vous aider ?
  welcome: Je vous en prie. Je reste là si vous avez besoin d’autre chose.
  appeal_stays_open: Entendu. Si vous n’êtes pas d’accord, un conseiller peut regarder de plus près.
  all_right: Entendu. Je reste là si vous avez besoin d’autre chose.
  automated: Je suis un assistant automatique, pas une personne. Souhaitez-vous parler à un conseiller ?
  no_person: Je suis un assistant automatique, pas une personne.
  wants_money: Je peux étudier un remboursement. Que s’est-il passé ?
  what_about_it: Quel est le problème avec cette commande ?
  upset_about_it: Je suis désolé pour la commande {order}. Lequel de ces choix décrit le mieux le problème ?
  what_went_wrong: En quoi puis-je vous aider ?
  upset: >-
    Je suis désolé que nous n’ayons pas été à la hauteur. S’il y a eu un problème avec une commande, dites-moi
    lequel et je vérifie tout de suite. Pour le reste, un conseiller peut vous aider.
  lost: >-
    Je peux vérifier une commande, rembourser ce qui n’allait pas ou expliquer un débit. S’agit-il de l’un de
    ces cas ? Pour le reste, un conseiller peut vous aider.
  still_lost: Je suis désolé, je n’ai toujours pas compris. Voulez-vous que je transmette à un conseiller ?
  appeal: >-
    Je ne peux me fier qu’à nos données, mais un conseiller peut regarder de plus près. Voulez-vous que je lui
    transmette votre demande ?
  breakdown: >-
    Le montant de {amount} comprend {parts}. Si cela ne vous semble pas juste, un conseiller peut vérifier.
  part: "{amount_text} ({label})"
  whole_order_only: >-
    Je ne peux annuler qu’une commande entière. Pour en modifier une partie, demandez un conseiller.
  missed_answer: Je n’ai pas bien compris.
  no_orders: Je ne vois aucune commande sur votre compte. Voulez-vous que je transmette à un conseiller ?
  no_other_order: >-
    Donnez-moi le numéro de la commande et je la chercherai. Ou préférez-vous que je transmette à un
    conseiller ?
  no_refunds: >-
    Je ne vois pas de remboursement sur vos commandes récentes. Si l’on vous en doit un, dites-moi ce qui
    s’est passé et je vérifie tout de suite.
  cancellation_waits: >-
    La commande {order} n’a pas été annulée. Ma proposition de l’annuler tient toujours, si vous le souhaitez.
  about_order: Il s’agit de la commande {order}.
  one_order_first: Je commence par la commande {order}. Pour {others}, merci de m’en reparler ensuite.
  article: "{text}\n\nExtrait de « {title} »."
  not_in_policy: >-
    Je ne sais pas. Ni nos conditions ni nos articles d’aide n’en parlent, mais un conseiller peut vous aider.
  cannot_say_ask: Je ne sais pas. Voulez-vous que je transmette à un conseiller ?
  cannot_say: Je ne sais pas, mais un conseiller peut vous aider sur ce point.
  reach_a_person: >-
    Je suis désolé que vous n’ayez pu joindre personne. Voulez-vous que je transmette à un conseiller ?
  for_a_person: >-
    Je suis désolé, je ne peux pas régler cela moi-même. Voulez-vous que je transmette à un conseiller ?
  understood: Je comprends {problems}.
  offer_stands: >-
    Ma proposition de {amount} pour la commande {order} tient toujours. Souhaitez-vous l’accepter ?
  anything_to_add: Si autre chose n’allait pas, indiquez-moi l’article et ce qui s’est passé.
  anything_else_wrong: Y a-t-il eu un autre problème ?
  wants_goods: >-
    Je ne peux pas envoyer d’articles moi-même, mais un conseiller le pourra peut-être. Que s’est-il passé ?
  goods_or_refund: >-
    Je ne peux pas envoyer d’articles moi-même, mais un conseiller le pourra peut-être. Votre demande de
    remboursement est maintenue, sauf si vous la retirez.
  has_come: Il semble qu’une partie des articles dont j’ai demandé le remboursement soit finalement arrivée.
  size_is_a_return: >-
    Je traite cela comme un retour. Si nous avons envoyé une autre taille que celle commandée, dites-le-moi.
  also: J’ai encore une question. {question}
  ticket_waits: >-
    Le ticket {ticket} est entre les mains de notre équipe, et un conseiller vous répondra dans ce chat.
  anything_else_missing: S’il manquait autre chose, dites-moi quoi.
  meanwhile: En attendant, je peux déjà commencer. {question}

typed:
  agree: >-
    oui, ouais, oui merci, oui je veux bien, je veux bien, je suis d'accord, c'est d'accord, volontiers, avec
    plaisir, bien sûr, tout à fait, absolument, accepter, j'accepte, j'accepte l'offre, j'accepte la
    proposition, je confirme, je valide, allez-y, vas-y, faites-le, ça me va, cela me va, ça me convient, cela
    me convient
  acknowledge: ok, okay, d'accord, daccord, d'acc, entendu, ça marche, très bien
  refuse: >-
    non, non merci, nan, refuser, je refuse, pas d'accord, je ne suis pas d'accord, je ne veux pas, je n'en
    veux pas, pas question, hors de question, surtout pas, pas du tout, absolument pas, ça ne me convient pas
  thank: >-
    merci, merci beaucoup, merci bien, merci à vous, merci infiniment, un grand merci, mille mercis, je vous
    remercie
  polite: >-
    s'il vous plaît, s'il te plaît, svp, stp, bonjour, bonsoir, salut, coucou, hello, alors, donc, madame,
    monsieur, cordialement, bonne journée, bonne soirée
  wait: >-
    un moment, un instant, une seconde, une minute, deux minutes, attendez, attends, je vérifie, je vais
    vérifier, je regarde, je vais voir, je reviens
  filler: >-
    juste, et, pardon, désolé, désolée, tout de suite
  common: >-
    le, la, les, un, une, des, je, j'ai, vous, il, elle, ils, ce, mon, ma, votre, est, sont, était, a, avez,
    été, pouvez, et, ou, mais, ne, pas, non, oui, de, du, au, en, dans, sur, pour, avec, que, quel, quand,
    comment, merci, commande
  money: >-
    remboursement, remboursements, rembourser, remboursé, remboursée, remboursés, remboursées, remboursez,
    mon argent, l'argent, d'argent, en espèces, en liquide, mes sous, un virement, carte de crédit, carte
    bancaire, carte bleue, ma carte, ma CB, compte bancaire, recréditer, recréditez, recrédité, crédit sur ma
    carte, crédit sur mon compte bancaire, moyen de paiement d'origine, paiement initial, ma carte de crédit,
    crédit sur ma carte de crédit
  credit: >-
    bon d'achat, bons d'achat, bon d'achats, bons d'achats, un avoir, d'un avoir, qu'un avoir, cet avoir, mon
    avoir, votre avoir, sous forme d'avoir, je prends l'avoir, je choisis l'avoir, j'accepte l'avoir, avoir
    boutique, avoir magasin, crédit, crédit boutique, crédit magasin, crédit en magasin, bon cadeau, chèque
    cadeau, en carte cadeau, sur une carte cadeau, sous forme de carte cadeau, cagnotte, voucher
  replacement: >-
    remplacement, remplacements, remplacer, remplacez, échange, l'échange, d'échange, échanger, l'échanger,
    échangez, réexpédition, réexpédier, réexpédiez, nouvel envoi, nouvelle livraison, relivrer,
    renvoyez-le-moi, renvoyez-la-moi, renvoyez-les-moi, me le renvoyer, me la renvoyer, me les renvoyer, m'en
    renvoyer, m'en envoyer un autre, m'en envoyer une autre, envoyez-m'en un autre, envoyez-m'en une autre,
    j'en veux un autre, j'en veux une autre, un neuf, une neuve, un autre exemplaire, un nouvel exemplaire
  negation: >-
    pas, non, ni, jamais, sans, aucun, aucune, au lieu, à la place de, à la place du, à la place d'un, à la
    place d'une, plutôt que, plutôt qu'un, plutôt qu'une, ne veux plus, oubliez, oublie le, gardez votre,
    gardez vos, refuse, déteste
  contrast: mais, juste, seulement, uniquement, simplement, plutôt, je préfère, par contre, en revanche, donc
  withdrawal: >-
    rétractation, rétraction, droit de rétractation, délai de rétractation, formulaire de rétractation, me
    rétracter, se rétracter, me rétracte, droit de renonciation, renoncer au contrat, renonce au contrat,
    renoncer à mon achat, renonce à mon achat, droit de révocation, délai de réflexion
  tracking: >-
    suivi, suivre, expédié, expédiée, où est mon colis, où en est mon colis, où est ma commande, où en est
    ma commande
  sending_back: >-
    adresse de retour, quelle adresse, étiquette, bon de retour, où renvoyer, où le renvoyer, où envoyer,
    imprimante, date limite
  delivery_fee: >-
    frais de livraison, frais de port, frais d’envoi
  the_rest: >-
    le reste, le solde, la différence

remedy:
  money: un remboursement de {amount}
  credit: un bon d’achat
  replacement: un remplacement

credit:
  awaiting_approval: >-
    Votre bon d’achat de {amount} pour la commande {order} attend la décision de notre équipe.
  awaiting_return: >-
    Votre bon d’achat de {amount} pour la commande {order} est en attente de votre retour d’articles.
  processing: >-
    Votre bon d’achat de {amount} pour la commande {order} est en préparation. Je vous préviens dès qu’il est
    émis.
  paid: Votre bon d’achat de {amount} pour la commande {order} a été émis.
  failed: >-
    Votre bon d’achat de {amount} pour la commande {order} n’a pas pu être émis. Notre équipe examine le
    problème.
  rejected: Notre équipe a refusé le bon d’achat de {amount} pour la commande {order}.
  withdrawn: La demande de bon d’achat de {amount} pour la commande {order} a été retirée.

replacement:
  awaiting_approval: Le remplacement pour {items} de la commande {order} attend la décision de notre équipe.
  processing: >-
    Le remplacement pour {items} de la commande {order} est en préparation. Je vous préviens dès qu’il est
    expédié.
  paid: Le remplacement pour {items} de la commande {order} a été expédié.
  failed: >-
    Le remplacement pour {items} de la commande {order} n’a pas pu être expédié. Notre équipe examine le
    problème.
  rejected: Notre équipe a refusé le remplacement pour {items} de la commande {order}.
  withdrawn: La demande de remplacement pour {items} de la commande {order} a été retirée.

return:
  send_to: "Merci d’envoyer les articles au plus tard le {day},
    avec la référence {reference}, à :\n{address}"
  ask_where: >-
    La référence de votre retour est {reference}. Merci de demander à notre équipe où envoyer les articles.
  rest: Nous attendons encore {items} pour le retour {reference}.
  chased: >-
    Nous n’avons pas reçu {items} de la commande {order} (retour {reference}). Si vous avez déjà fait
    l’envoi, merci de nous le dire. Sinon, la demande de retour expirera le {day}.
  lapsed: >-
    La demande de retour {reference} a expiré, car nous n’avons jamais reçu {items} de la commande {order}.
    Si vous avez bien fait l’envoi, demandez un conseiller.
  with_fee: >-
    Oui, les {amount} comprennent les frais de livraison remboursés.
  without_fee: >-
    Les {amount} ne couvrent que les articles. Les frais de livraison n’en font pas partie.

withdrawal:
  title: Renoncer au contrat ici
  intro: >-
    Vous n’avez pas à donner de motif. À la page suivante, vous pourrez vérifier et confirmer votre
    rétractation.
  name: Votre nom
  contract: Numéro de commande, ou ce que vous avez commandé et quand
  email: Adresse e-mail
  items: Articles
  items_hint: Laissez ce champ vide pour vous rétracter de toute la commande.
  whole_order: Toute la commande
  check: Vérifiez votre déclaration de rétractation
  declaration: Je vous notifie par la présente ma rétractation de ce contrat.
  confirm: Confirmer la rétractation
  change: Modifier
  doubtful_email: >-
    Nous ne pouvons pas envoyer d’e-mail à cette adresse. Vous pouvez la modifier, ou confirmer et conserver
    la page suivante.
  done: Votre rétractation est enregistrée
  received: >-
    Nous avons reçu votre déclaration de rétractation le {day} à {time}. Elle porte le numéro {number}.
  mailed: Nous vous envoyons aussi cet accusé de réception par e-mail, et nous vous indiquerons la suite.
  keep: Merci d’imprimer ou d’enregistrer cette page. Notre équipe vous indiquera la suite.

widget:
  open: Ouvrir le chat d’assistance
  open_unread: "Ouvrir le chat d’assistance. Messages non lus : {count}"
  close: Fermer le chat
  title: Chat d’assistance
  connecting: Connexion…
  automated: Assistant automatique
  with_staff: Vous discutez avec notre équipe
  reconnecting: Reconnexion…
  expired: Ce chat a expiré. Rechargez la page pour continuer.
  dead_link: Ce lien ne fonctionne plus. Connectez-vous pour continuer.
  unreachable: Le chat est injoignable. Vérifiez votre connexion, puis réessayez.
  signed_out: Connectez-vous sur notre site pour discuter avec nous.
  not_signed_in: Nous n’avons pas pu vous connecter. Rechargez la page pour réessayer.
  person: Parler à un conseiller
  end: Terminer le chat
  new: Nouveau chat
  messages: Messages
  you: Vous
  agent: Assistant
  staff: Notre équipe
  message: Votre message
  placeholder: Dites-nous ce qui ne va pas
  send: Envoyer
  sending: Envoi…
  not_sent: Non envoyé.
  retry: Réessayer
  add_photo: Ajouter une photo
  photo: Votre photo
  uploading: Envoi de votre photo…
  refund_title: Remboursement pour la commande {order}
  offer_title: Proposition pour la commande {order}
  total: Total
  test: Argent fictif
  rules: Les règles appliquées
  accept: Accepter
  decline: Refuser
  accepted: Acceptée
  declined: Refusée
  replaced: Remplacée
  withdraw: Retirer la demande
  appeal: Contester
  pick_items: Choisissez les articles
  how_many: Quantité pour {name}
  continue: Continuer
  optional: facultatif
  rate: Que pensez-vous de notre aide ?
  stars: "{count} sur 5"
  comment: Quelque chose à ajouter ?
  rated: Merci pour votre avis.
  guest_title: Retrouvez votre commande
  guest_intro: Nous vous enverrons un code par e-mail pour vérifier qu’il s’agit bien de vous.
  contact: >-
    Connexion impossible ? Pour parler à un conseiller, utilisez les coordonnées indiquées sur notre site.
  order_number: Numéro de commande
  email: Adresse e-mail
  send_code: Recevoir un code
  code_title: Consultez vos e-mails
  code_intro: >-
    Si la commande et l’adresse correspondent, nous vous avons envoyé un code à six chiffres. Il est valable
    10 minutes.
  code: Code
  back: Demander un nouveau code
  sign_out: Se déconnecter
  credit_title: Bon d’achat pour la commande {order}
  replacement_title: Remplacement pour la commande {order}
  take_money: Remboursement
  take_credit: Bon d’achat
  take_replacement: Remplacement
  worth: Valeur
  run_out: Expirée
