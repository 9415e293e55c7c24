# Model-written, with no sight of the agent or its examples.
scenarios:
  # A plain item complaint and a wordy yes.
  - name: l1-spanish-01
    policy: food_delivery
    orders:
      - {number: "82014", merchant: "Taquería El Güero", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.49",
         lines: [{name: "Orden de tacos al pastor", unit_price: "8.50"},
                 {name: "Frijoles charros", unit_price: "3.60"},
                 {name: "Agua de jamaica", unit_price: "2.25"}]}
    steps:
      - say: "buenas oiga ya revise toda la bolsa y no me mandaron los frijoles"
      - say: "andale pues, si asi esta bien, con q me regresen eso quedamos a mano. muchas gracias eh muy amable"
    expect: {refunds: [{amount: "3.60", status: paid}]}

  # A correction after the offer: only the second item is refunded.
  - name: l1-spanish-02
    policy: food_delivery
    orders:
      - {number: "82151", merchant: "Taberna La Chata", placed_at: -60, promised_at: -20, delivered_at: -22, delivery_fee: "2.90",
         lines: [{name: "Bocadillo de calamares", unit_price: "6.50"},
                 {name: "Croquetas de jamón", unit_price: "7.20"},
                 {name: "Patatas bravas", unit_price: "4.80"}]}
    steps:
      - say: "Hola, me acaba de llegar el pedido y faltan las croquetas"
      - say: "uy no espera q me he liado, las croquetas sí están. lo que no ha venido son las bravas"
      - say: "vale ahora sí, perfecto"
    expect: {refunds: [{amount: "4.80", status: paid}]}

  # A report of illness.
  - name: l1-spanish-03
    policy: food_delivery
    orders:
      - {number: "82288", merchant: "Rotisería Don Tito", placed_at: -340, promised_at: -300, delivered_at: -303, delivery_fee: "1.99",
         lines: [{name: "Suprema napolitana", unit_price: "9.40"},
                 {name: "Ensalada rusa", unit_price: "3.90"}]}
    steps:
      - say: "che comimos lo q nos mandaron y estamos los dos re descompuestos, mi señora no para de vomitar hace dos horas y ahora levanto fiebre"
    expect: {tickets: [{priority: urgent}]}

  # A count: two of five, at 1.60 each.
  - name: l1-german-01
    policy: food_delivery
    orders:
      - {number: "83025", merchant: "Brotzeitstüberl Huber", placed_at: -50, promised_at: -10, delivered_at: -12, delivery_fee: "2.50",
         lines: [{name: "Laugenbrezel", unit_price: "1.60", quantity: 5},
                 {name: "Obazda", unit_price: "4.90"},
                 {name: "Leberkässemmel", unit_price: "3.80"}]}
    steps:
      - say: "servus, hab fünf brezn bestellt und in der tüte warn bloß drei"
      - say: "jo passt, danke dir"
    expect: {refunds: [{amount: "3.20", status: paid}]}

  # A question between the offer and the yes.
  - name: l1-german-02
    policy: food_delivery
    orders:
      - {number: "83162", merchant: "Kallis Imbiss", placed_at: -58, promised_at: -18, delivered_at: -20, delivery_fee: "1.90",
         lines: [{name: "Currywurst", unit_price: "5.40"},
                 {name: "Pommes rot-weiß", unit_price: "3.90"},
                 {name: "Apfelschorle", unit_price: "2.60"}]}
    steps:
      - say: "Moin, die Pommes waren eiskalt und total labbrig, konnte man echt nicht essen"
      - say: "geht das dann zurück auf meine Karte oder krieg ich nur so nen Gutschein?"
      - say: "alles klar dann machen wir das so"
    expect: {refunds: [{amount: "3.90", status: paid}]}

  # A return.
  - name: l1-german-03
    policy: retail
    orders:
      - {number: "83299", merchant: "Wohnglück Versand", placed_at: -8640, promised_at: -4200, delivered_at: -4320, delivery_fee: "3.95",
         lines: [{name: "Filzpantoffeln Gr. 41", unit_price: "14.90"},
                 {name: "Wärmflasche mit Strickbezug", unit_price: "9.95"}]}
    steps:
      - say: "Guten Tag, die Pantoffeln gefallen mir leider doch nicht, ich würde sie gern zurückschicken. Sind ungetragen und noch im Karton. MfG R. Lehmann"
      - say: "Ja, einverstanden. Vielen Dank"
    expect: {refunds: [{amount: "14.90", status: awaiting_return}]}

  # A proven delay of 35 minutes: the delivery fee, paid at once.
  - name: l1-french-01
    policy: food_delivery
    orders:
      - {number: "84036", merchant: "Crêperie Ty Breizh", placed_at: -80, promised_at: -43, delivered_at: -8, delivery_fee: "3.49",
         lines: [{name: "Galette complète", unit_price: "8.90"},
                 {name: "Crêpe caramel beurre salé", unit_price: "4.50"}]}
    steps:
      - say: "bjr jai été livré avec plus d'une demi heure de retard c abusé franchement, vous faites un geste ou pas ?"
    expect: {refunds: [{amount: "3.49", status: paid}]}

  # A decline.
  - name: l1-french-02
    policy: food_delivery
    orders:
      - {number: "84173", merchant: "Boulangerie Maison Perrin", placed_at: -50, promised_at: -15, delivered_at: -17, delivery_fee: "2.49",
         lines: [{name: "Jambon-beurre", unit_price: "5.20"},
                 {name: "Éclair au café", unit_price: "3.30"},
                 {name: "Orangina", unit_price: "2.20"}]}
    steps:
      - say: "Bonsoir, l'éclair est arrivé tout écrabouillé, y avait de la crème partout dans le sachet"
      - say: "nan laissez tomber, pas la peine de me rembourser, c'était juste pour vous le signaler"
    expect: {}

  # An item that was fine beside one that was not.
  - name: l1-portuguese-01
    policy: food_delivery
    orders:
      - {number: "85047", merchant: "Lanchonete da Dona Cida", placed_at: -55, promised_at: -15, delivered_at: -16, delivery_fee: "2.20",
         lines: [{name: "Coxinha de frango com catupiry", unit_price: "3.40"},
                 {name: "Pastel de carne", unit_price: "4.25"},
                 {name: "Guaraná Antarctica lata", unit_price: "2.10"}]}
    steps:
      - say: "oi boa noite, a coxinha tava uma delicia mas o pastel veio queimado e encharcado de oleo, n deu nem pra comer"
      - say: "blz pode ser sim, vlw"
    expect: {refunds: [{amount: "4.25", status: paid}]}

  # A request for a person.
  - name: l1-portuguese-02
    policy: food_delivery
    orders:
      - {number: "85184", merchant: "Tasca do Zé Manel", placed_at: -65, promised_at: -25, delivered_at: -27, delivery_fee: "2.40",
         lines: [{name: "Bifana no pão", unit_price: "3.80"},
                 {name: "Caldo verde", unit_price: "2.90"},
                 {name: "Pastel de nata", unit_price: "1.40", quantity: 2}]}
    steps:
      - say: "Boa tarde, não tenho paciência para robôs. Passe-me a alguém de carne e osso sff, é sobre a minha encomenda"
    expect: {tickets: [{}]}
