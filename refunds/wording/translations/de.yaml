# Model-written.
finding:
  late: sie zu spät kam
  marked_missing: "{items} fehlte"
  several_missing: "{items} fehlten"
  duplicate: mehrfach abgebucht wurde
  excess: mehr als der Gesamtbetrag abgebucht wurde
  cancelled: sie storniert wurde

subject:
  missing_item: "{items} (nicht erhalten)"
  wrong_item: "{items} (falsch geliefert)"
  quality: "{items}"
  return: "{items}"
  everything: die Artikel und die Gebühren
  one_item: „{name}“
  part: einen Teil von {item}

outcome:
  sorry: Das tut mir leid.
  found: Ich habe Bestellung {order} geprüft und festgestellt, dass {findings}.
  processing: >-
    Ich erstatte Ihnen {amount} auf Ihr ursprüngliches Zahlungsmittel. Im Beleg sehen Sie, sobald der Betrag
    ausgezahlt ist.
  awaiting_approval: >-
    Eine Erstattung von {amount} für Bestellung {order} muss erst freigegeben werden und liegt jetzt bei
    unserem Team. Sobald es entschieden hat, sage ich Ihnen hier Bescheid.
  awaiting_return: >-
    Ihre Erstattung von {amount} für Bestellung {order} wird ausgezahlt, sobald die Ware wieder bei uns ist.
  order_cancelled: Bestellung {order} ist storniert.
  cancelled_unpaid: >-
    Bestellung {order} ist storniert. Es wurde nichts abgebucht, und einen eventuell vorgemerkten Betrag gibt
    Ihre Bank von selbst wieder frei.

offer:
  items: Ich kann Ihnen {amount} für {subjects} aus Bestellung {order} erstatten.
  return: >-
    Ich kann Ihnen {amount} für {subjects} aus Bestellung {order} erstatten, sobald die Ware wieder bei uns
    ist.
  cancel: Ich kann Bestellung {order} stornieren und Ihnen {amount} erstatten.
  overdue: >-
    Bestellung {order} ist längst überfällig. Sie können weiter warten, oder ich storniere sie und erstatte
    Ihnen {amount}.
  cancel_unpaid: Ich kann Bestellung {order} stornieren. Dafür wurde nichts abgebucht.
  not_received: >-
    Bestellung {order} ist bei uns als geliefert vermerkt, aber ich kann dafür eine Erstattung von {amount}
    beantragen.
  needs_review: Unser Team müsste das zuerst freigeben.
  wants_photo: >-
    Wenn Sie ein Foto hinzufügen, kann ich das sofort erledigen. Ohne Foto müsste unser Team es zuerst
    freigeben.
  ask: Möchten Sie das?
  changed: Seit meinem Angebot hat sich etwas geändert, deshalb habe ich es neu berechnet.
  expired: Das Angebot ist abgelaufen, deshalb habe ich es neu berechnet.
  was_replaced: Dieses Angebot wurde durch ein neueres ersetzt.
  declined: In Ordnung, dann mache ich das nicht. Kann ich sonst noch etwas für Sie tun?
  was_declined: >-
    Sie haben dieses Angebot abgelehnt. Wenn Sie es sich anders überlegt haben, sagen Sie es mir, dann prüfe
    ich es noch einmal.
  was_accepted: Sie haben dieses Angebot bereits angenommen.
  unknown: Ich finde dieses Angebot in diesem Chat nicht.
  order_changed: >-
    Bestellung {order} hat sich seit meinem Angebot geändert. Bitte sagen Sie mir noch einmal, was nicht
    gestimmt hat.
  replacement: Ich kann Ihnen für {items} aus Bestellung {order} kostenlos Ersatz schicken lassen.
  credit: Ich kann Ihnen für Bestellung {order} ein Shop-Guthaben von {amount} ausstellen.
  credit_once_back: >-
    Ich kann Ihnen für Bestellung {order} ein Shop-Guthaben von {amount} ausstellen, sobald die Ware wieder
    bei uns ist.
  others: Sie können stattdessen auch {remedies} wählen.
  ask_money: Möchten Sie die Erstattung?
  ask_credit: Möchten Sie das Shop-Guthaben?
  ask_replacement: Möchten Sie die Ersatzlieferung?
  no_credit: Dafür kann ich kein Shop-Guthaben ausstellen.
  no_replacement: Eine Ersatzlieferung kann ich dafür nicht selbst veranlassen, unser Team aber vielleicht.
  lost: >-
    Für Bestellung {order} liegt uns keine Zustellbestätigung vor, deshalb kann ich dafür eine Erstattung von
    {amount} beantragen.
  one_remedy: >-
    Ein Angebot lässt sich nur auf eine Art annehmen. Für verschiedene Lösungen nennen Sie mir bitte jeden
    Artikel einzeln.

decline:
  already_refunded: Das ist bereits berücksichtigt, deshalb gibt es dafür nichts mehr zu erstatten. {refunds}
  on_its_way: >-
    {status} Kommt sie {grace} oder mehr nach der zugesagten Zeit an, erhalten Sie für die Verspätung eine
    Erstattung, ohne dass Sie nachfragen müssen.
  on_time: >-
    Bestellung {order} war für {promised} zugesagt und wurde um {delivered} geliefert. Nach unseren Daten war
    sie also pünktlich.
  barely_late: >-
    Bestellung {order} war für {promised} zugesagt und wurde um {delivered} geliefert. Eine Erstattung gibt
    es, wenn die Verspätung mindestens {grace} beträgt, deshalb kann ich hier nichts erstatten.
  was_cancelled: Bestellung {order} wurde storniert. {refunds}
  not_cancelled: Bestellung {order} ist bei uns nicht als storniert vermerkt. {status}
  not_delivered_yet: "{status} Artikel kann ich erst nach der Lieferung erstatten."
  not_overdue: >-
    {status} Ist sie {grace} nach der zugesagten Zeit noch nicht da, kann ich sie für Sie stornieren.
  too_late_to_cancel: "{status} Ich kann eine Bestellung nur stornieren, bevor ihre Bearbeitung beginnt."
  never_refundable: Für {items} ist nach unseren Richtlinien keine Erstattung möglich.
  not_covered: >-
    Unsere Richtlinien decken {problem} nicht ab, deshalb kann ich das für Bestellung {order} nicht
    veranlassen.
  whole_order_not_covered: >-
    Unsere Richtlinien decken Bestellungen, von denen gar nichts ankommt, nicht ab. Deshalb kann ich
    Bestellung {order} nicht erstatten.
  window_closed: >-
    Die Frist für solche Anliegen beträgt {window} und ist für Bestellung {order} um {closed} abgelaufen.
  staff_decided: >-
    Unser Team hat zu Bestellung {order} bereits entschieden und ist deshalb auch für weitere Reklamationen
    dazu zuständig.
  charged_once: Für Bestellung {order} sehe ich insgesamt {charged} als abgebucht und keine zweite Abbuchung.
  second_order: >-
    Für Bestellung {order} gab es eine einzige Abbuchung über {charged}. Die andere gehört zu Bestellung
    {other}, einer separaten Bestellung in gleicher Höhe.
  authorization_hold: >-
    Für Bestellung {order} wurde nicht doppelt abgebucht. Der zusätzliche Betrag von {hold}, den Sie
    vielleicht sehen, ist nur vorgemerkt: Ihre Bank gibt ihn von selbst wieder frei, meist innerhalb einer
    Woche.
  only_a_hold: >-
    Für Bestellung {order} wurde nicht doppelt abgebucht. Der Betrag von {hold}, den Sie vielleicht sehen, ist
    auf Ihrer Karte nur vorgemerkt, nicht abgebucht.
  cannot_confirm: Aus unseren Daten kann ich nicht erkennen, ob sich Bestellung {order} noch stornieren lässt.
  nothing_captured: Für Bestellung {order} wurde nichts abgebucht, deshalb gibt es nichts zu erstatten.
  nothing_paid: Dafür wurde bei Bestellung {order} nichts bezahlt, deshalb gibt es nichts zu erstatten.
  refunded_outside: >-
    Der Shop hat das für Bestellung {order} bereits erstattet, deshalb bleibt für mich nichts mehr zu
    erstatten.
  disputed: >-
    Eine Zahlung für Bestellung {order} wurde bei Ihrer Bank angefochten, deshalb kann ich sie hier nicht
    erstatten.
  offer_person: Wenn Ihnen das nicht richtig erscheint, kann es sich jemand aus unserem Team ansehen.
  still_to_come: "{status}"
  not_sent_yet: Das ist noch nicht bei Ihnen, weil wir es noch nicht verschickt haben. {status}
  never_returned: Für {items} ist nach unseren Richtlinien eine Rückgabe nur bei einem Mangel möglich.
  already_replaced: >-
    Für {items} haben wir bereits Ersatz geschickt, deshalb habe ich unser Team um eine Entscheidung gebeten.
    Es antwortet Ihnen in diesem Chat.
  only_held: >-
    Der Betrag, der Ihnen dafür aus Bestellung {order} zusteht, ist auf Ihrer Karte bisher nur vorgemerkt,
    nicht abgebucht. Sobald er abgebucht ist, kümmere ich mich wieder darum, ohne dass Sie nachfragen müssen.

time:
  on_day: "{time} am {day}"

problem:
  late: verspätete Lieferungen
  missing_item: fehlende Artikel
  wrong_item: falsche Artikel
  quality: Qualitätsmängel
  not_delivered: nicht angekommene Bestellungen
  charged_twice: doppelte Abbuchungen
  cancel: Stornierungen
  cancelled: stornierte Bestellungen
  return: Rückgaben

order:
  placed: Bestellung {order} ist eingegangen und wird noch nicht bearbeitet.
  preparing: Bestellung {order} wird gerade vorbereitet.
  on_the_way: Bestellung {order} ist unterwegs.
  delivered: Bestellung {order} wurde geliefert.
  delivered_at: Bestellung {order} wurde um {time} geliefert.
  cancelled: Bestellung {order} wurde storniert.
  eta: Die Lieferung kommt voraussichtlich gegen {time} an.
  promised: Die Lieferung war für {time} zugesagt.
  not_found: Ich finde in Ihrem Konto keine Bestellung {order}.
  partly_sent: Ein Teil von Bestellung {order} wurde verschickt.
  shipped: Der Versand erfolgte am {day}.
  carrier: Der Versanddienstleister ist {carrier}.
  tracking_number: Die Sendungsnummer lautet {number}.
  tracking_url: Verfolgen können Sie die Sendung unter {url}
  unsent: "Noch nicht verschickt: {items}."

refund:
  awaiting_approval: Ihre Erstattung von {amount} für Bestellung {order} liegt zur Prüfung bei unserem Team.
  awaiting_return: Für Ihre Erstattung von {amount} zu Bestellung {order} warten wir noch auf die Rücksendung.
  processing: Ihre Erstattung von {amount} für Bestellung {order} ist unterwegs.
  paid: Ihre Erstattung von {amount} für Bestellung {order} wurde ausgezahlt.
  failed: >-
    Ihre Erstattung von {amount} für Bestellung {order} konnte nicht vollständig ausgezahlt werden. Unser Team
    geht dem nach.
  rejected: Unser Team hat die Erstattung von {amount} für Bestellung {order} abgelehnt.
  withdrawn: Die Erstattung von {amount} für Bestellung {order} wurde zurückgezogen.
  outside: Der Shop hat {amount} für Bestellung {order} erstattet.
  bank_delay: Je nach Bank kann es einige Werktage dauern, bis Sie den Betrag sehen.
  reference: "Referenz: {reference}"
  owed: >-
    Ihnen steht ein weiterer Betrag von {amount} zu, der auf Ihrer Karte bisher aber nur vorgemerkt ist. Wird
    er abgebucht, erhalten Sie ihn zurück, ohne dass Sie nachfragen müssen.

status:
  awaiting_approval: Wartet auf Prüfung
  awaiting_return: Wartet auf Rücksendung
  processing: Unterwegs
  paid: Ausgezahlt
  failed: Fehlgeschlagen
  rejected: Abgelehnt
  withdrawn: Zurückgezogen
  being_prepared: In Vorbereitung
  issued: Ausgestellt
  sent: Verschickt

news:
  approved: Unser Team hat Ihre Erstattung von {amount} für Bestellung {order} freigegeben.
  reduced: >-
    Unser Team hat {amount} für Bestellung {order} freigegeben. Beantragt war ein Betrag von {requested}.
  rejected: Unser Team hat die Erstattung von {amount} für Bestellung {order} abgelehnt.
  reason: "Die Begründung: {note}"
  remark: "Unser Team ergänzt: {note}"
  processing: Das Geld ist auf dem Weg zu Ihnen.
  awaiting_return: Das Geld wird ausgezahlt, sobald die Ware wieder bei uns ist.
  received: >-
    Die Ware ist wieder bei uns, und Ihre Erstattung von {amount} für Bestellung {order} ist unterwegs.
  received_for_review: >-
    Die Ware ist wieder bei uns. Ihre Erstattung von {amount} für Bestellung {order} liegt jetzt zur Prüfung
    bei unserem Team.
  goodwill: Unser Team erstattet Ihnen {amount} für Bestellung {order}.
  failed: >-
    Es tut mir leid, Ihre Erstattung von {amount} für Bestellung {order} konnte nicht vollständig ausgezahlt
    werden. Ich habe unser Team gebeten, dem nachzugehen.
  retried: Unser Team veranlasst Ihre Erstattung von {amount} für Bestellung {order} noch einmal.
  withdrawn: >-
    Unser Team hat den nicht ausgezahlten Betrag von {amount} aus Ihrer Erstattung für Bestellung {order}
    zurückgezogen.
  withdrawn_by_customer: Ich habe die Erstattung von {amount} für Bestellung {order} zurückgezogen.
  cannot_withdraw: >-
    Ich kann eine Erstattung nur zurückziehen, solange sie noch auf Prüfung oder Rücksendung wartet. {refunds}
  answer_passed: Vielen Dank. Ich habe das an die Person weitergegeben, die über Ihre Erstattung entscheidet.
  nothing_to_appeal: Unser Team hat diese Erstattung nicht abgelehnt. {refunds}
  unknown_refund: Ich finde diese Erstattung in Ihrem Konto nicht.
  now_charged: >-
    Für Bestellung {order} wurde inzwischen ein weiterer Betrag abgebucht, deshalb kann die noch offene
    Erstattung jetzt folgen.
  no_longer_owed: >-
    Der restliche Betrag von {amount} für Bestellung {order} steht nicht mehr aus, da er nie abgebucht oder
    bereits zurückgezahlt wurde.
  question_left: >-
    Unser Team hat außerdem zu Bestellung {order} gefragt: „{question}“ Schreiben Sie auch diese Antwort hier,
    ich leite sie weiter.
  question_waits: >-
    Unser Team hat Ihnen eine Frage zu Bestellung {order} gestellt. Schreiben Sie Ihre Antwort hier, ich leite sie weiter.

line:
  late: Verspätete Lieferung
  very_late: Große Verspätung, Anteil am Artikelwert
  duplicate: Doppelte Abbuchung
  excess: Zu viel abgebucht
  goodwill: Kulanz
  delivery_fee: Liefergebühr
  service_fee: Servicegebühr
  tip: Trinkgeld
  units: "{units} × {name}"
  part_of_item: Ein Teil von {units} × {name}
  owed: Restbetrag einer früheren Erstattung

sum:
  price: "{units} × {price}"
  plus_tax: "{units} × {price} + {difference} Steuer"
  less_discount: "{units} × {price} − {difference} Rabatt"
  plus_both: "{units} × {price} + {difference} Steuer abzüglich Rabatt"
  less_both: "{units} × {price} − {difference} Rabatt abzüglich Steuer"
  part: "{amount} von gezahlten {paid}"
  part_of_cost: Ein Teil des Kaufpreises von {paid}
  fee: Die Liefergebühr von {fee}
  minimum: Der Mindestbetrag von {amount}
  percent: "{percent} % von {paid}"
  overcharge: "{charged} abgebucht − {total} zu zahlen"

evidence:
  late: Zugesagt für {promised}, geliefert um {delivered}, {delay} zu spät.
  times_unknown: In den Daten fehlt die zugesagte oder die tatsächliche Lieferzeit.
  marked_missing: Vom Händler als fehlend markiert.
  reported_missing_item: Als fehlend gemeldet.
  reported_wrong_item: Als falsch geliefert gemeldet.
  reported_quality: Als mangelhaft gemeldet.
  reported_return: Zur Rückgabe vorgesehen.
  returned: Zurückgesendet.
  marked_delivered: Als nicht erhalten gemeldet, obwohl als geliefert vermerkt.
  promise_unknown: Noch nicht geliefert.
  overdue: Zugesagt für {promised} und noch immer nicht geliefert.
  not_started: Vor Beginn der Bearbeitung storniert.
  cancelled_by_shop: Der Shop hat die Bestellung storniert.
  cancelled: Die Bestellung wurde storniert.
  duplicate: Die Daten zeigen {times} Abbuchungen über je {charge}.
  excess: Die Abbuchungen liegen um {excess} über dem Gesamtbetrag von {total}.
  goodwill: "{note}"
  no_word_of_delivery: Als nicht erhalten gemeldet, ohne Zustellbestätigung.
  owed: Der Betrag wurde inzwischen abgebucht.

policy:
  late: Kommt eine Lieferung {late} oder mehr zu spät, erstatten wir die Liefergebühr{minimum}.
  late_minimum: ", mindestens aber {minimum}"
  very_late: Kommt sie {very_late} oder mehr zu spät, erstatten wir zusätzlich {percent} % des Artikelwerts.
  items: >-
    Für {problems} erhalten Sie zurück, was Sie für die betroffenen Artikel bezahlt haben, inklusive Steuern.
  part: >-
    Für einen Teil eines Artikels, etwa die Soße oder das Getränk eines Menüs, erhalten Sie {percent} % des
    Artikelpreises.
  whole_order: Wenn alle Artikel fehlten oder falsch waren, erstatten wir auch die Gebühren und das Trinkgeld.
  photo: Falsche oder mangelhafte Artikel im Wert von mehr als {limit} pro Bestellung prüft unser Team.
  not_delivered: >-
    Ist eine Bestellung {overdue} nach der zugesagten Zeit noch nicht geliefert, können Sie sie gegen volle
    Erstattung stornieren. Ist sie als geliefert vermerkt, aber nie angekommen, prüft unser Team den Fall.
  charged_twice: >-
    Wurde doppelt abgebucht, erstatten wir die zweite Abbuchung. Eine Vormerkung auf Ihrer Karte ist keine
    Abbuchung.
  cancel: Bis die Bearbeitung beginnt, können Sie eine Bestellung gegen volle Erstattung stornieren.
  cancelled: Storniert der Shop Ihre Bestellung, erhalten Sie alles zurück, was abgebucht wurde.
  return: >-
    Nach der Lieferung haben Sie {window} Zeit, Artikel zurückzugeben. Die Erstattung wird ausgezahlt, sobald
    die Ware wieder bei uns ist.
  not_covered: Für {problems} gibt es keine Erstattung.
  window: Nach der Lieferung haben Sie {window} Zeit für eine Reklamation.
  payment_window: Bei einer doppelten Abbuchung oder einer stornierten Bestellung haben Sie {window} Zeit.
  never_refundable: "Diese Artikel sind von der Erstattung ausgeschlossen: {items}."
  review: Liegen die Erstattungen für eine Bestellung zusammen über {limit}, muss unser Team sie freigeben.
  review_all: Jede Erstattung in {currency} muss unser Team freigeben.
  destination: Erstattungen gehen auf das ursprüngliche Zahlungsmittel zurück.
  credit: Für Artikel können Sie statt des Geldes auch Shop-Guthaben wählen.
  replacement: >-
    Für fehlende, falsche oder mangelhafte Artikel können Sie statt einer Erstattung Ersatz erhalten.
  send_back: >-
    Sobald die Rückgabe vereinbart ist, haben Sie {window} Zeit, die Ware zurückzuschicken. Die Adresse steht
    im Beleg zur Rückgabe.
  never_returned: "Diese Artikel nehmen wir nur bei einem Mangel zurück: {items}."
  standard_delivery: >-
    Wenn Sie die ganze Bestellung zurückgeben, erstatten wir auch die Liefergebühr, höchstens aber {amount}.
  guarantee: Danach entscheidet unser Team über Mängel, die Sie bis {window} nach der Lieferung melden.
  withdrawal: >-
    Nach der Lieferung haben Sie {window} Zeit, den Vertrag ohne Angabe von Gründen zu widerrufen, und zwar
    unter {url}

handoff:
  opened: Ich habe das als Ticket {ticket} an unser Team weitergegeben. {next}
  safety: >-
    Das tut mir leid, das ist ernst. Ich habe es als dringendes Ticket {ticket} an unser Team weitergegeben.
    {next} Wenn es jemandem schlecht geht oder jemand in Gefahr ist, rufen Sie bitte sofort einen Arzt oder
    den Notruf an.
  fraud: >-
    Das tut mir leid, das ist ernst. Ich habe es mit hoher Priorität als Ticket {ticket} an unser Team
    weitergegeben. {next} Bis das Team es geprüft hat, veranlasse ich keine Zahlungen. Bitte ändern Sie Ihr
    Passwort und informieren Sie Ihre Bank, falls Ihre Karte benutzt wurde.
  added: Ich habe das in Ticket {ticket} ergänzt. {next}
  soon: Jemand aus dem Team antwortet Ihnen in diesem Chat.
  later: Gerade ist niemand erreichbar. Jemand aus dem Team antwortet Ihnen später in diesem Chat.
  by_ticket: Wir haben keinen Live-Chat mit unserem Team. Jemand beantwortet das Ticket später hier.
  hours: "Unsere Servicezeiten: {hours}."
  by_mail: Falls Sie dann nicht mehr im Chat sind, erhalten Sie die Antwort per E-Mail.
  label: An unser Team weitergegeben, Ticket {ticket}
  forwarded: An unser Team gesendet.
  joined: Jemand aus unserem Team ist jetzt im Chat
  left: Der automatische Assistent ist wieder da
  closed: Unser Team hat Ticket {ticket} geschlossen. Wenn Sie noch etwas brauchen, bin ich für Sie da.
  in_thread: >-
    Jemand aus unserem Team antwortet Ihnen per E-Mail.

photo:
  crowded: Andere Fotos werden gerade noch verarbeitet. Bitte senden Sie dieses gleich noch einmal.
  thanks: Danke für das Foto.
  for_staff: Danke für das Foto. Unser Team bekommt es zu sehen.
  what_about: Danke für das Foto. Welchen Artikel zeigt es, und was stimmt damit nicht?
  too_large: Das Foto ist größer als 10 MB. Bitte senden Sie ein kleineres.
  too_many_pixels: Das Foto hat mehr als 64 Megapixel. Bitte senden Sie ein kleineres.
  no_image: Diese Datei kann ich nicht als Foto öffnen. Bitte senden Sie ein JPEG, PNG, HEIC, WebP oder GIF.
  too_many: Pro Chat sind höchstens {limit} Fotos möglich.
  unknown: Ich finde dieses Foto in diesem Chat nicht.

form:
  ask: Bitte füllen Sie dieses Formular aus, dann gebe ich es an unser Team weiter.
  unknown: Dieses Formular ist in diesem Chat nicht mehr verfügbar.

confirm:
  ask: "Bevor ich weitermache, bestätigen Sie bitte: {action}{details}"
  done: Das ist erledigt.
  failed: >-
    Es tut mir leid, das hat nicht geklappt, oder ich kann nicht erkennen, ob es geklappt hat. Jemand aus
    unserem Team kann dem nachgehen.
  dropped: In Ordnung, das mache ich nicht.
  rehearsed: Dies ist ein Test, deshalb wurde das nicht ausgeführt.

guest:
  wrong_code: Der Code ist falsch oder abgelaufen. Bitte prüfen Sie ihn oder fordern Sie einen neuen an.
  too_many: Es wurden zu viele Codes angefordert. Bitte versuchen Sie es später noch einmal.
  bad_email: Bitte geben Sie eine vollständige E-Mail-Adresse an.

mail:
  code: |-
    Ihr Code für den Chat von {shop}
    Ihr Code lautet {code}. Er ist {lasts} gültig.

    Wenn Sie ihn nicht angefordert haben, können Sie diese E-Mail ignorieren.
  news: |-
    {shop}: Neues zu Ihrer Bestellung
    {news}

    Um zu antworten, öffnen Sie den Chat auf unserer Website.
  news_without_chat: |-
    {shop}: Eine Nachricht von unserem Team
    {news}

    Um zu antworten, nutzen Sie bitte die Kontaktdaten auf unserer Website.
  return: |-
    {shop}: So senden Sie Ihre Ware aus Bestellung {order} zurück
    Bitte senden Sie zurück: {items}

    {how}
  withdrawal: |-
    {shop}: Wir haben Ihren Widerruf erhalten
    {notice}
  automated: >-
    Dies ist eine Antwort unseres automatischen Assistenten.
  from_staff: >-
    Dies ist eine Antwort unseres Teams.
  choose: >-
    Antworten Sie mit einer dieser Nummern:
  accept_link: >-
    Um das Angebot anzunehmen oder abzulehnen, öffnen Sie innerhalb von 24 Stunden diesen Link:
  chat_link: >-
    In den nächsten 24 Stunden können Sie auch in unserem Chat weiterschreiben:
  only_by_link: >-
    Damit sicher ist, dass Sie es sind, kann ich diese Entscheidung nicht per E-Mail annehmen. Bitte öffnen
    Sie den Link unten und treffen Sie sie dort.
  with_staff: >-
    Vielen Dank für Ihre E-Mail. Jemand aus unserem Team wird sie lesen und antworten. Falls es um eine
    Bestellung geht, nennen Sie uns bitte deren Nummer.

progress:
  reading: Ich lese Ihre Nachricht
  orders: Ich suche Ihre Bestellungen
  order: Ich prüfe Bestellung {order}
  help: Ich sehe nach
  working: Ich bin dran

button:
  accept: Annehmen
  decline: Ablehnen
  withdraw: Erstattungsantrag zurückziehen
  check: Bestellung jetzt prüfen
  person: Mit dem Team sprechen
  appeal: Beim Team Einspruch einlegen
  danger: Gefahr für Gesundheit oder Sicherheit melden
  order: Zu Bestellung {order}
  photo: Foto
  confirm: Ja, ausführen
  drop: Nein, lieber nicht

bill:
  total: "Bestellung {order} hat insgesamt {total} gekostet: {parts}."
  items: "{amount} für die Artikel"
  discount: "{amount} Rabatt"
  tax: "{amount} Steuern"
  delivery_fee: "{amount} für die Lieferung"
  service_fee: "{amount} Servicegebühr"
  tip: "{amount} Trinkgeld"
  payments: Unsere Daten zeigen {payments}.
  no_payments: Dafür ist bei uns keine Zahlung vermerkt.
  captured: eine Abbuchung über {amount}
  authorized: eine Vormerkung über {amount} (keine Abbuchung)
  voided: eine aufgehobene Vormerkung über {amount}
  disputed: eine angefochtene Abbuchung über {amount}

topic:
  delay: Lieferung verspätet
  missing_item: Etwas hat gefehlt
  wrong_item: Falscher Artikel
  quality: Mangelhaft oder beschädigt
  not_delivered: Nicht angekommen
  charged_twice: Doppelt abgebucht
  cancel: Bestellung stornieren
  return: Etwas zurückgeben
  refund_status: Wo bleibt meine Erstattung?
  cancelled: Bestellung wurde storniert
  billing: Abbuchung stimmt nicht
  tracking: >-
    Wo ist meine Bestellung?

understood:
  delay: Ihre Bestellung verspätet ist
  not_delivered: Ihre Bestellung nicht angekommen ist
  missing_item: etwas gefehlt hat
  wrong_item: Sie etwas nicht Bestelltes erhalten haben
  quality: etwas in schlechtem Zustand angekommen ist
  charged_twice: doppelt abgebucht wurde
  cancel: Sie eine Bestellung stornieren möchten
  cancelled: Ihre Bestellung storniert wurde
  return: Sie etwas zurückgeben möchten
  billing: eine Abbuchung nicht stimmt

answer:
  once_accepted: Die Erstattung wird veranlasst, sobald Sie annehmen.
  once_returned: Die Erstattung wird veranlasst, sobald die Ware wieder bei uns ist.
  destination: Das Geld geht auf Ihr ursprüngliches Zahlungsmittel zurück.
  in_all: Das macht insgesamt {amount}.
  staff_decide: Sobald unser Team entschieden hat, sage ich Ihnen hier Bescheid.
  may_appeal: >-
    Wenn Ihnen das nicht richtig erscheint, können Sie Einspruch einlegen. Soll ich es an unser Team
    weitergeben?
  nothing_needed: Sie müssen weder ein Foto senden noch etwas zurückschicken.
  no_photo_needed: >-
    Sie müssen nichts zurückschicken. Wenn Sie ein Foto hinzufügen, wird es zu Ihrer Reklamation gespeichert.
  no_photo_yet: Sie können ein Foto hinzufügen, für den Anfang brauchen Sie aber keins.
  goods_back: Ein Foto ist nicht nötig, aber die Ware muss zuerst wieder bei uns sein.
  no_earlier_refund: Bei Ihren letzten Bestellungen sehe ich keine frühere Erstattung.
  other_question: Ihre Frage kann ich nicht beantworten, aber auf Wunsch kann das jemand aus unserem Team tun.
  no_refund_yet: In diesem Chat gibt es bisher keine Erstattung.
  one_part: >-
    Der Betrag von {amount} entfällt auf: {label}. Wenn Ihnen das nicht richtig erscheint, kann es sich jemand
    aus unserem Team ansehen.
  in_danger: >-
    Wenn es jemandem schlecht geht oder jemand in Gefahr ist, rufen Sie bitte sofort einen Arzt oder den
    Notruf an.
  how_to_return: >-
    Ich weiß nicht, wie und wohin die Ware zurückgeschickt wird und wer das bezahlt. Das kann Ihnen jemand aus
    unserem Team sagen.
  not_yet: Das kann ich ermitteln, sobald ich weiß, was Sie reklamieren möchten.

ask:
  order: Um welche Bestellung geht es?
  this_order: Meinen Sie diese Bestellung?
  order_label: Bestellung {order} ({details})
  missing_item: Was hat bei Bestellung {order} gefehlt?
  wrong_item: Welcher Artikel aus Bestellung {order} war falsch?
  quality: Welcher Artikel aus Bestellung {order} war nicht in Ordnung?
  return: Was möchten Sie aus Bestellung {order} zurückgeben?
  which_one: In Bestellung {order} gibt es mehrere solche Artikel. Welchen meinen Sie?
  both: Beide
  all: Alle davon
  everything: Alles
  quantity: Sie haben {bought} × {name} bestellt. Wie viele davon meinen Sie?
  billing: Ist das damit geklärt? Wenn nicht, gebe ich es an unser Team weiter.
  settled: Das ist geklärt
  unsettled: Es stimmt trotzdem nicht
  guess: Ich verstehe Sie so, dass {problem}. Stimmt das?
  something_else: Etwas anderes
  what_about: Ich sehe {items} in Bestellung {order}. Was hat nicht gestimmt?
  part_of_which: Zu welchem Artikel aus Bestellung {order} hätte das gehört?
  remedy: >-
    Ich erstatte nur, wenn Sie das möchten. Ware kann ich selbst nicht verschicken. Ich kann das aber an
    jemanden aus unserem Team weitergeben, der es vielleicht kann, oder stattdessen eine Erstattung prüfen.
    Was ist Ihnen lieber?
  person_for_goods: >-
    Ware kann ich selbst nicht verschicken. Soll ich das an jemanden aus unserem Team weitergeben, der es
    vielleicht kann?
  refund_instead: Erstattung prüfen
  offer: "Nur zur Sicherheit: Soll ich {amount} für Bestellung {order} erstatten?"
  cancel: "Nur zur Sicherheit: Soll ich Bestellung {order} stornieren?"
  withdraw_some: >-
    Soll ich Ihre Erstattung von {amount} für Bestellung {order} zurückziehen und den Rest neu beantragen?
  withdraw: Soll ich Ihre Erstattung von {amount} für Bestellung {order} vollständig zurückziehen?
  person_to_change: >-
    Das kann ich nicht selbst ändern. Soll ich unser Team darum bitten?

chat:
  too_long: Die Nachricht ist länger als {limit} Zeichen. Bitte kürzen Sie sie.
  too_fast: >-
    Das waren viele Nachrichten auf einmal. Bitte warten Sie eine Minute und senden Sie die letzte noch
    einmal.
  greeting: >-
    Guten Tag! Ich bin der automatische Assistent des Shops. Was hat mit Ihrer Bestellung nicht gestimmt?
  danger_hint: Falls jemand krank, verletzt oder in Gefahr ist, wählen Sie bitte „{button}“.
  hello: Guten Tag! Wie kann ich Ihnen helfen?
  welcome: Gern geschehen. Wenn Sie noch etwas brauchen, bin ich für Sie da.
  appeal_stays_open: In Ordnung. Wenn Sie das anders sehen, kann jemand aus unserem Team es genauer prüfen.
  all_right: In Ordnung. Wenn Sie noch etwas brauchen, bin ich für Sie da.
  automated: >-
    Ich bin ein automatischer Assistent, kein Mensch. Möchten Sie mit jemandem aus unserem Team sprechen?
  no_person: Ich bin ein automatischer Assistent, kein Mensch.
  wants_money: Ich kann eine Erstattung prüfen. Was hat nicht gestimmt?
  what_about_it: Was hat damit nicht gestimmt?
  upset_about_it: Das mit Bestellung {order} tut mir leid. Was beschreibt das Problem am besten?
  what_went_wrong: Wobei brauchen Sie Hilfe?
  upset: >-
    Es tut mir leid, dass wir Sie enttäuscht haben. Wenn mit einer Bestellung etwas nicht gestimmt hat, sagen
    Sie mir, was, und ich prüfe es gleich. Bei allem anderen kann unser Team helfen.
  lost: >-
    Ich kann eine Bestellung prüfen, erstatten, was daran nicht gestimmt hat, oder eine Abbuchung erklären.
    Geht es um eines davon? Bei allem anderen kann unser Team helfen.
  still_lost: Entschuldigung, ich habe es immer noch nicht verstanden. Soll ich das an unser Team weitergeben?
  appeal: >-
    Ich kann mich nur nach unseren Daten richten, aber unser Team kann es genauer prüfen. Soll ich es
    weitergeben?
  breakdown: >-
    Der Betrag von {amount} setzt sich aus {parts} zusammen. Wenn Ihnen das nicht richtig erscheint, kann es
    sich jemand aus unserem Team ansehen.
  part: "{amount_text} ({label})"
  whole_order_only: >-
    Ich kann nur ganze Bestellungen stornieren. Um einen Teil zu ändern, fragen Sie bitte nach unserem Team.
  missed_answer: Das habe ich nicht verstanden.
  no_orders: Ich sehe in Ihrem Konto keine Bestellungen. Soll ich das an unser Team weitergeben?
  no_other_order: >-
    Nennen Sie mir die Bestellnummer, dann suche ich danach. Oder soll ich das an unser Team weitergeben?
  no_refunds: >-
    Bei Ihren letzten Bestellungen sehe ich keine Erstattung. Falls Ihnen eine zusteht, sagen Sie mir, was
    nicht gestimmt hat, und ich prüfe es gleich.
  cancellation_waits: >-
    Bestellung {order} wurde nicht storniert. Mein Angebot, sie zu stornieren, gilt noch, wenn Sie das
    möchten.
  about_order: Es geht um Bestellung {order}.
  one_order_first: >-
    Ich kümmere mich zuerst um Bestellung {order}. Bitte sprechen Sie mich danach noch einmal auf {others} an.
  article: "{text}\n\nAus „{title}“."
  not_in_policy: >-
    Das weiß ich nicht. Weder unsere Richtlinien noch unsere Hilfeartikel sagen etwas dazu, aber unser Team
    kann helfen.
  cannot_say_ask: Das weiß ich nicht. Soll ich es an unser Team weitergeben?
  cannot_say: Das weiß ich nicht, aber unser Team kann dabei helfen.
  reach_a_person: Es tut mir leid, dass Sie niemanden erreicht haben. Soll ich das an unser Team weitergeben?
  for_a_person: >-
    Es tut mir leid, das kann ich nicht selbst in Ordnung bringen. Soll ich es an unser Team weitergeben?
  understood: Ich habe verstanden, dass {problems}.
  offer_stands: Mein Angebot über {amount} für Bestellung {order} gilt noch. Möchten Sie es annehmen?
  anything_to_add: Wenn noch etwas nicht gestimmt hat, nennen Sie mir den Artikel und was passiert ist.
  anything_else_wrong: Hat sonst noch etwas nicht gestimmt?
  wants_goods: Ware kann ich selbst nicht verschicken, unser Team aber vielleicht. Was hat nicht gestimmt?
  goods_or_refund: >-
    Ware kann ich selbst nicht verschicken, unser Team aber vielleicht. Ihr Erstattungsantrag bleibt bestehen,
    solange Sie ihn nicht zurückziehen.
  has_come: Es klingt, als wäre etwas, wofür ich eine Erstattung beantragt habe, doch noch angekommen.
  size_is_a_return: >-
    Ich behandle das als Rückgabe. Falls wir eine andere Größe als bestellt geschickt haben, sagen Sie es mir
    bitte.
  also: Eine Frage habe ich noch. {question}
  ticket_waits: Ticket {ticket} liegt bei unserem Team. Jemand antwortet Ihnen in diesem Chat.
  anything_else_missing: Wenn noch etwas gefehlt hat, sagen Sie mir bitte, was.
  meanwhile: Ich kann inzwischen schon anfangen. {question}

typed:
  agree: >-
    ja, ja bitte, ja gerne, ja gern, gerne, gern, sehr gerne, jawohl, jep, jup, na klar, natürlich,
    selbstverständlich, auf jeden Fall, einverstanden, ich bin einverstanden, annehmen, angenommen, ich nehme
    an, ich nehme es an, ich nehme das Angebot an, akzeptieren, ich akzeptiere, ich stimme zu, machen Sie das,
    mach das, das möchte ich
  acknowledge: ok, okay, klar, in Ordnung, geht in Ordnung, alles klar, gut, passt
  refuse: >-
    nein, nein danke, nee, ne danke, lieber nicht, bitte nicht, auf keinen Fall, ablehnen, abgelehnt, ich
    lehne ab, nicht einverstanden, kein Interesse, das möchte ich nicht, das will ich nicht, lassen Sie das
  thank: >-
    danke, danke schön, dankeschön, danke sehr, vielen Dank, besten Dank, herzlichen Dank, danke Ihnen, ich
    danke Ihnen
  polite: >-
    bitte, hallo, hi, hey, guten Tag, guten Morgen, guten Abend, moin, servus, grüß Gott, grüezi, also, dann,
    viele Grüße, mit freundlichen Grüßen
  wait: >-
    Moment, einen Moment, ein Moment, Augenblick, einen Augenblick, Sekunde, eine Sekunde, eine Minute, warten
    Sie, ich schaue nach, ich sehe nach, ich frage nach, ich melde mich
  filler: >-
    nur, noch, mal, kurz, und, gleich, Entschuldigung
  common: >-
    der, die, das, den, dem, ein, eine, einen, ich, Sie, es, wir, mein, meine, Ihr, Ihre, ist, sind, war,
    waren, hat, haben, habe, wurde, können, und, oder, aber, nicht, nein, ja, von, zu, in, im, an, auf, für,
    mit, noch, was, welche, wann, wie, bitte, danke, Bestellung
  money: >-
    Erstattung, Erstattungen, Rückerstattung, Rueckerstattung, erstatten, erstattet, erstatte, rückerstatten,
    rückerstattet, zurückerstatten, zurückerstattet, zurueckerstatten, Geld, Bargeld, Kaufpreis, Rückzahlung,
    Rueckzahlung, zurückzahlen, zurückgezahlt, Auszahlung, auszahlen, ausgezahlt, Rücküberweisung,
    zurücküberweisen, zurücküberwiesen, überweisen, zurückbuchen, Betrag zurück, Kreditkarte, meine Karte,
    auf die Karte, Bankkonto, ursprüngliches Zahlungsmittel, ursprüngliche Zahlungsmittel, ursprüngliche
    Zahlungsart, ursprüngliche Zahlungsmethode, Gutschrift auf meine Karte, Gutschrift auf meiner Karte,
    Gutschrift auf meine Kreditkarte, Gutschrift auf mein Konto, Gutschrift auf meinem Konto, Guthaben
    auszahlen, Ersatz des Kaufpreises, refund
  credit: >-
    Guthaben, Guthabens, Shop-Guthaben, Shopguthaben, Kundenguthaben, Einkaufsguthaben, Gutschein,
    Gutscheine, Gutscheins, Gutscheinen, Einkaufsgutschein, Warengutschein, Wertgutschein, Shopgutschein,
    Geschenkgutschein, als Geschenkkarte, als Gutscheinkarte, Gutschrift im Shop, Gutschrift auf mein
    Kundenkonto, Gutschrift auf meinem Kundenkonto, Gutschrift für den nächsten Einkauf, store credit,
    Voucher
  replacement: >-
    Ersatz, Ersatzlieferung, Ersatzlieferungen, Ersatzartikel, Ersatzware, Ersatzprodukt, Ersatzgerät,
    ersetzen, ersetzt bekommen, Umtausch, umtauschen, Austausch, austauschen, Nachlieferung, nachliefern,
    nachgeliefert, nachsenden, nachschicken, Neulieferung, neu liefern, neu schicken, neu senden, erneut
    liefern, erneut schicken, erneut senden, erneut zusenden, nochmal liefern, nochmal schicken, nochmal
    senden, noch mal schicken, noch einmal liefern, noch einmal schicken, noch einmal senden, neues Exemplar,
    ein neues schicken, eine neue schicken, einen neuen schicken
  negation: >-
    kein, keine, keinen, keinem, keiner, keines, keins, nicht, nichts, nie, niemals, keinesfalls, ohne,
    statt, anstatt, anstelle, an Stelle, weder, vergessen Sie, vergiss, behalten Sie Ihr, behalten Sie Ihre,
    behalten Sie Ihren, verzichte auf, hasse
  contrast: aber, sondern, nur, lieber, stattdessen, jedoch, bloß, lediglich, einfach, deshalb, daher
  withdrawal: >-
    Widerruf, Widerrufs, Widerrufsrecht, Widerrufsrechts, Widerrufsrechtes, Widerrufsfrist,
    Widerrufsformular, Widerrufsbelehrung, Widerrufserklärung, Widerrufsbutton, Wiederruf, Wiederrufsrecht,
    Vertrag widerrufen, Kaufvertrag widerrufen, Kauf widerrufen, Bestellung widerrufen, widerrufe den
    Vertrag, widerrufe den Kaufvertrag, widerrufe den Kauf, widerrufe die Bestellung, widerrufe meine
    Bestellung, widerrufe meinen Kauf, hiermit widerrufe ich, widerrufe hiermit, Rücktrittsrecht, Rücktritt
    vom Vertrag, Rücktritt vom Kaufvertrag, Rücktritt vom Kauf, vom Vertrag zurücktreten, vom Kaufvertrag
    zurücktreten, vom Kauf zurücktreten
  tracking: >-
    Sendungsverfolgung, Sendungsnummer, Trackingnummer, Tracking, verschickt, versendet, versandt, wo ist
    mein Paket, wo bleibt mein Paket, wo ist meine Bestellung, wo ist meine Lieferung, wo ist die Sendung
  sending_back: >-
    Rücksendeadresse, Retourenadresse, welche Adresse, Rücksendeetikett, Retourenschein, Retourenlabel,
    wohin, Drucker, Rückporto, Frist
  delivery_fee: >-
    Versandkosten, Lieferkosten, Liefergebühr
  the_rest: >-
    der Rest, den Rest, Restbetrag

remedy:
  money: eine Erstattung von {amount}
  credit: ein Shop-Guthaben
  replacement: eine Ersatzlieferung

credit:
  awaiting_approval: >-
    Ihr Shop-Guthaben von {amount} für Bestellung {order} liegt zur Prüfung bei unserem Team.
  awaiting_return: >-
    Für Ihr Shop-Guthaben von {amount} zu Bestellung {order} warten wir noch auf die Rücksendung.
  processing: >-
    Ihr Shop-Guthaben von {amount} für Bestellung {order} wird gerade vorbereitet. Sobald es ausgestellt ist,
    sage ich Ihnen Bescheid.
  paid: Ihr Shop-Guthaben von {amount} für Bestellung {order} wurde ausgestellt.
  failed: >-
    Ihr Shop-Guthaben von {amount} für Bestellung {order} konnte nicht ausgestellt werden. Unser Team geht
    dem nach.
  rejected: Unser Team hat das Shop-Guthaben von {amount} für Bestellung {order} abgelehnt.
  withdrawn: Der Antrag auf Shop-Guthaben von {amount} für Bestellung {order} wurde zurückgezogen.

replacement:
  awaiting_approval: >-
    Die Ersatzlieferung für {items} aus Bestellung {order} liegt zur Prüfung bei unserem Team.
  processing: >-
    Die Ersatzlieferung für {items} aus Bestellung {order} wird gerade vorbereitet. Sobald sie verschickt
    ist, sage ich Ihnen Bescheid.
  paid: Die Ersatzlieferung für {items} aus Bestellung {order} wurde verschickt.
  failed: >-
    Die Ersatzlieferung für {items} aus Bestellung {order} konnte nicht verschickt werden. Unser Team geht
    dem nach.
  rejected: Unser Team hat die Ersatzlieferung für {items} aus Bestellung {order} abgelehnt.
  withdrawn: Der Antrag auf Ersatz für {items} aus Bestellung {order} wurde zurückgezogen.

return:
  send_to: "Bitte senden Sie die Ware bis zum {day} mit dem Vermerk {reference} an:\n{address}"
  ask_where: >-
    Die Referenz für Ihre Rücksendung lautet {reference}. Bitte fragen Sie unser Team, wohin Sie die Ware
    schicken sollen.
  rest: Aus der Rücksendung {reference} warten wir noch auf {items}.
  chased: >-
    Wir haben {items} aus Bestellung {order} noch nicht erhalten (Rücksendung {reference}). Falls Sie die
    Ware schon verschickt haben, sagen Sie uns bitte Bescheid. Andernfalls verfällt die Rückgabe am {day}.
  lapsed: >-
    Die Rückgabe {reference} ist verfallen, da wir {items} aus Bestellung {order} nicht erhalten haben. Falls
    Sie die Ware doch verschickt haben, fragen Sie bitte nach unserem Team.
  with_fee: >-
    Ja, in den {amount} sind die zu erstattenden Versandkosten enthalten.
  without_fee: >-
    Die {amount} gelten nur für die Ware. Die Versandkosten sind nicht enthalten.

withdrawal:
  title: Vertrag widerrufen
  intro: Sie müssen keinen Grund angeben. Auf der nächsten Seite prüfen und bestätigen Sie Ihren Widerruf.
  name: Ihr Name
  contract: Bestellnummer oder was Sie wann bestellt haben
  email: E-Mail-Adresse
  items: Artikel
  items_hint: Lassen Sie das Feld leer, um die gesamte Bestellung zu widerrufen.
  whole_order: Die gesamte Bestellung
  check: Prüfen Sie Ihre Widerrufserklärung
  declaration: Hiermit widerrufe ich diesen Vertrag.
  confirm: Widerruf bestätigen
  change: Angaben ändern
  doubtful_email: >-
    An diese Adresse können wir keine E-Mail senden. Sie können sie ändern oder den Widerruf bestätigen und
    die nächste Seite aufbewahren.
  done: Ihr Widerruf ist eingegangen
  received: Wir haben Ihre Widerrufserklärung am {day} um {time} erhalten. Sie hat die Nummer {number}.
  mailed: Wir senden Ihnen diese Eingangsbestätigung auch per E-Mail und teilen Ihnen mit, wie es weitergeht.
  keep: >-
    Bitte drucken Sie diese Seite aus oder speichern Sie sie. Unser Team teilt Ihnen mit, wie es weitergeht.

widget:
  open: Support-Chat öffnen
  open_unread: "Support-Chat öffnen. Ungelesene Nachrichten: {count}"
  close: Chat schließen
  title: Support-Chat
  connecting: Verbindung wird hergestellt…
  automated: Automatischer Assistent
  with_staff: Sie chatten mit unserem Team
  reconnecting: Verbindung wird wiederhergestellt…
  expired: Dieser Chat ist abgelaufen. Laden Sie die Seite neu, um fortzufahren.
  dead_link: Dieser Link funktioniert nicht mehr. Melden Sie sich an, um fortzufahren.
  unreachable: Der Chat ist nicht erreichbar. Bitte prüfen Sie Ihre Verbindung und versuchen Sie es erneut.
  signed_out: Bitte melden Sie sich auf unserer Website an, um mit uns zu chatten.
  not_signed_in: Wir konnten Sie nicht anmelden. Laden Sie die Seite neu, um es noch einmal zu versuchen.
  person: Mit dem Team sprechen
  end: Chat beenden
  new: Neuen Chat starten
  messages: Nachrichten
  you: Sie
  agent: Assistent
  staff: Unser Team
  message: Ihre Nachricht
  placeholder: Was hat nicht gestimmt?
  send: Senden
  sending: Wird gesendet…
  not_sent: Nicht gesendet.
  retry: Erneut versuchen
  add_photo: Foto hinzufügen
  photo: Ihr Foto
  uploading: Ihr Foto wird gesendet…
  refund_title: Erstattung für Bestellung {order}
  offer_title: Angebot für Bestellung {order}
  total: Gesamt
  test: Testgeld
  rules: Die Regeln dazu
  accept: Annehmen
  decline: Ablehnen
  accepted: Angenommen
  declined: Abgelehnt
  replaced: Ersetzt
  withdraw: Antrag zurückziehen
  appeal: Einspruch einlegen
  pick_items: Artikel auswählen
  how_many: Anzahl für {name}
  continue: Weiter
  optional: optional
  rate: Wie zufrieden waren Sie mit uns?
  stars: "{count} von 5"
  comment: Möchten Sie etwas ergänzen?
  rated: Danke für Ihre Bewertung.
  guest_title: Bestellung finden
  guest_intro: Wir senden Ihnen einen Code per E-Mail, um sicherzugehen, dass Sie es sind.
  contact: Die Anmeldung klappt nicht? Unser Team erreichen Sie über die Kontaktdaten auf unserer Website.
  order_number: Bestellnummer
  email: E-Mail-Adresse
  send_code: Code anfordern
  code_title: Sehen Sie in Ihr Postfach
  code_intro: >-
    Wenn Bestellung und Adresse zusammenpassen, haben wir Ihnen einen sechsstelligen Code gesendet. Er ist 10
    Minuten gültig.
  code: Code
  back: Neuen Code anfordern
  sign_out: Abmelden
  credit_title: Shop-Guthaben für Bestellung {order}
  replacement_title: Ersatzlieferung für Bestellung {order}
  take_money: Erstattung
  take_credit: Shop-Guthaben
  take_replacement: Ersatzlieferung
  worth: Wert
  run_out: Abgelaufen
