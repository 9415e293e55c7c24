# Model-written, with no sight of the agent or its examples.
scenarios:
  - name: r1-missing-01
    policy: food_delivery
    orders:
      - {number: "61204", merchant: "Paradise Handi", placed_at: -50, promised_at: -12, delivered_at: -14, delivery_fee: "1.99",
         lines: [{name: "Chicken Dum Biryani", unit_price: "11.50"}, {name: "Double Ka Meetha", unit_price: "3.75", missing: 1}]}
    steps:
      - say: "@KhanaCares what kind of service is this?? Platform fee, packing fee, rain fee everything you will collect and double ka meetha is not there in the parcel only. Your executive closed the chat on my face. Pathetic"
    expect: {refunds: [{amount: "3.75", status: paid}]}

  - name: r1-missing-02
    policy: food_delivery
    orders:
      - {number: "61341", merchant: "Patty Shack", placed_at: -56, promised_at: -18, delivered_at: -21, delivery_fee: "3.99",
         lines: [{name: "Bacon Cheeseburger", unit_price: "10.49"}, {name: "Onion Rings", unit_price: "4.29", missing: 1}, {name: "Root Beer", unit_price: "2.49"}]}
    steps:
      - say: "One star because zero isn't an option. Prices are jacked up, the service fee is a joke, and tonight the onion rings never made it in the bag. Support sent me the same copy paste apology three times. Deleting."
    expect: {refunds: [{amount: "4.29", status: paid}]}

  - name: r1-missing-03
    policy: food_delivery
    orders:
      - {number: "61478", merchant: "Punjabi Rasoi", placed_at: -62, promised_at: -24, delivered_at: -28, delivery_fee: "2.49",
         lines: [{name: "Dal Makhani", unit_price: "8.50"}, {name: "Butter Naan", unit_price: "2.25", quantity: 4, missing: 2}, {name: "Jeera Rice", unit_price: "4.50"}]}
    steps:
      - say: "Paid for 4 butter naan, received 2. Since half an hour your support is telling 'we are checking with restaurant'. What is there to check?? Gold membership is total waste of money @DabbaNow"
    expect: {refunds: [{amount: "4.50", status: paid}]}

  - name: r1-missing-04
    policy: food_delivery
    orders:
      - {number: "61615", merchant: "Golden Wok", placed_at: -68, promised_at: -30, delivered_at: -35, delivery_fee: "2.99",
         lines: [{name: "Orange Chicken", unit_price: "12.95"}, {name: "Crab Rangoon", unit_price: "6.50", missing: 1}, {name: "Fried Rice", unit_price: "7.25"}]}
    steps:
      - say: "Used to love this app. Now it's fees on top of fees and they can't even get you everything you paid for. Bag was short AGAIN tonight and the help page just spins. Do better."
      - say: "crab rangoon"
    expect: {refunds: [{amount: "6.50", status: paid}]}

  - name: r1-missing-05
    policy: food_delivery
    orders:
      - {number: "61752", merchant: "Udupi Corner", placed_at: -74, promised_at: -36, delivered_at: -42, delivery_fee: "1.49",
         lines: [{name: "Masala Dosa", unit_price: "6.50"}, {name: "Medu Vada", unit_price: "3.80", missing: 1}, {name: "Filter Coffee", unit_price: "2.20"}]}
    steps:
      - say: "one item not recieved, support giving only scripted reply. worst app @KhanaCares kindly do the needful"
      - say: "vada"
    expect: {refunds: [{amount: "3.80", status: paid}]}

  - name: r1-missing-06
    policy: food_delivery
    orders:
      - {number: "61889", merchant: "Nonna's Pizzeria", placed_at: -80, promised_at: -42, delivered_at: -49, delivery_fee: "4.49",
         lines: [{name: "Large Pepperoni Pizza", unit_price: "17.99"}, {name: "Garlic Knots", unit_price: "5.49", missing: 1}, {name: "Cannoli", unit_price: "3.99", missing: 1}]}
    steps:
      - say: "TERRIBLE. I pay monthly for 'free' delivery and still get charged for delivery, explain that one. Pizza showed up all by itself, no knots, no cannoli. Emailed and got a survey back asking how they did. LOL."
    expect: {refunds: [{amount: "9.48", status: paid}]}

  - name: r1-missing-07
    policy: food_delivery
    orders:
      - {number: "62026", merchant: "Roll Express", placed_at: -52, promised_at: -14, delivered_at: -16, delivery_fee: "1.99",
         lines: [{name: "Paneer Kathi Roll", unit_price: "5.75", quantity: 2}, {name: "Sweet Lassi", unit_price: "3.25", missing: 1}]}
    steps:
      - say: "Sir delivery boy is saying ask restaurant, restaurant is saying ask app, app is saying sorry for inconvenience. Meanwhile where is my lassi?? Nobody is taking ownership. Shame on you people"
      - say: "ok. see that it does not repeat"
    expect: {refunds: [{amount: "3.25", status: paid}]}

  - name: r1-missing-08
    policy: food_delivery
    orders:
      - {number: "62163", merchant: "Casa Verde", placed_at: -58, promised_at: -20, delivered_at: -23, delivery_fee: "3.49",
         lines: [{name: "Steak Burrito", unit_price: "11.25"}, {name: "Chips and Queso", unit_price: "5.75"}, {name: "Churros", unit_price: "4.00"}]}
    steps:
      - say: "I never write reviews but here we go. I've been a customer since the pandemic and have watched this go downhill every single year. Save your money and go pick it up yourself. Between the service fee and the markup I paid almost double, and then they left out the chips and queso. App told me I was 'not eligible' for a refund. For food I didn't get!"
      - say: "yes, refund it"
    expect: {refunds: [{amount: "5.75", status: paid}]}

  - name: r1-missing-09
    policy: food_delivery
    orders:
      - {number: "62300", merchant: "Dilli Chaat House", placed_at: -64, promised_at: -26, delivered_at: -30, delivery_fee: "1.99",
         lines: [{name: "Chole Bhature", unit_price: "7.50"}, {name: "Raj Kachori", unit_price: "4.90"}, {name: "Masala Chaas", unit_price: "2.00"}]}
    steps:
      - say: "@DabbaNow you people are looting customers in broad daylight. Full amount taken and incomplete order delivered. Raised complaint, it got marked resolved without any resolution. Wah, what a system"
      - say: "raj kachori"
      - say: "haan ok do it"
    expect: {refunds: [{amount: "4.90", status: paid}]}

  - name: r1-missing-10
    policy: food_delivery
    orders:
      - {number: "62437", merchant: "Smokehouse 51", placed_at: -70, promised_at: -32, delivered_at: -37, delivery_fee: "4.99",
         lines: [{name: "Brisket Plate", unit_price: "18.50"}, {name: "Mac and Cheese", unit_price: "4.75"}, {name: "Cornbread", unit_price: "2.50"}]}
    steps:
      - say: "garbage app garbage support. half the time they forget somthing, tonight included. never forget the fees tho"
      - say: "the mac"
      - say: "fine"
    expect: {refunds: [{amount: "4.75", status: paid}]}

  - name: r1-missing-11
    policy: food_delivery
    orders:
      - {number: "62574", merchant: "Momo Point", placed_at: -76, promised_at: -38, delivered_at: -44, delivery_fee: "2.29",
         lines: [{name: "Chicken Steamed Momos", unit_price: "6.40"}, {name: "Veg Thukpa", unit_price: "7.20"}, {name: "Chilli Potato", unit_price: "5.10"}]}
    steps:
      - say: "Third time this is happening!! Items are missing and every time you offer some useless coupon. I don't want coupon I want my money back in source account. Handling charges for what, mishandling? #worstservice"
      - say: "chilli potato only"
      - say: "yes proceed"
    expect: {refunds: [{amount: "5.10", status: paid}]}

  - name: r1-missing-12
    policy: food_delivery
    orders:
      - {number: "62711", merchant: "Sakura Express", placed_at: -82, promised_at: -44, delivered_at: -51, delivery_fee: "3.99",
         lines: [{name: "Spicy Tuna Roll", unit_price: "8.50"}, {name: "Edamame", unit_price: "4.50"}, {name: "Miso Soup", unit_price: "3.00"}]}
    steps:
      - say: "The new update is awful, logs me out constantly and hides the fees until checkout. Driver was nice and the tuna roll was fine but there was no edamame anywhere. Tried to report it and the app crashed. Twice."
      - tap: Accept
    expect: {refunds: [{amount: "4.50", status: paid}]}

  - name: r1-missing-13
    policy: food_delivery
    orders:
      - {number: "62848", merchant: "Shree Thali", placed_at: -54, promised_at: -16, delivered_at: -18, delivery_fee: "1.79",
         lines: [{name: "Gujarati Thali", unit_price: "10.00"}, {name: "Basundi", unit_price: "4.20"}, {name: "Khaman", unit_price: "3.60"}]}
    steps:
      - say: "I am staying in other city and depending on you people, paying membership every year without fail, and this is the result. Ordered for my aged parents and they didn't even get the basundi. So embarrassing. Support is asking to send photo of the missing item. How to take photo of something which is not there?? Use some common sense @KhanaCares"
      - say: "it will come to my card or wallet?"
      - say: "ok go ahead"
    expect: {refunds: [{amount: "4.20", status: paid}]}

  - name: r1-missing-14
    policy: food_delivery
    orders:
      - {number: "62985", merchant: "Morning Bell Cafe", placed_at: -60, promised_at: -22, delivered_at: -25, delivery_fee: "2.99",
         lines: [{name: "Egg and Cheese Bagel", unit_price: "6.25"}, {name: "Cold Brew", unit_price: "4.95"}, {name: "Hash Browns", unit_price: "2.75"}]}
    steps:
      - say: "How hard is it to read a receipt?? They forget something every single time and then act like YOU'RE the one scamming THEM. Happened again this morning. And they have the nerve to charge a small order fee."
      - say: "cold brew"
      - say: "yep"
    expect: {refunds: [{amount: "4.95", status: paid}]}

  - name: r1-missing-15
    policy: food_delivery
    orders:
      - {number: "63122", merchant: "Lucknowi Dastarkhwan", placed_at: -66, promised_at: -28, delivered_at: -32, delivery_fee: "2.99",
         lines: [{name: "Galouti Kebab", unit_price: "9.80"}, {name: "Sheermal", unit_price: "2.60"}, {name: "Phirni", unit_price: "3.90"}]}
    steps:
      - say: "Hello @DabbaNow is anyone even reading these? Seal was intact but 2 items are not inside. Your agent flatly denied refund saying as per policy. Which policy allows to take money and not give food?"
      - say: "sheermal and phirni"
      - say: "yes pls"
    expect: {refunds: [{amount: "6.50", status: paid}]}

  - name: r1-missing-16
    policy: food_delivery
    orders:
      - {number: "63259", merchant: "Thai Orchid", placed_at: -72, promised_at: -34, delivered_at: -39, delivery_fee: "3.49",
         lines: [{name: "Pad See Ew", unit_price: "13.50"}, {name: "Spring Rolls", unit_price: "5.95"}, {name: "Thai Iced Tea", unit_price: "4.25"}]}
    steps:
      - say: "I have spent thousands on this app and they treat me like a criminal over a few bucks. Never got my spring rolls. Refund denied in about four seconds so obviously nobody looked at it. Greedy company."
      - say: "oh and the iced tea wasn't there either"
      - say: "yes to both"
    expect: {refunds: [{amount: "10.20", status: paid}]}

  - name: r1-missing-17
    policy: food_delivery
    orders:
      - {number: "63396", merchant: "Bawarchi Biryani", placed_at: -78, promised_at: -40, delivered_at: -46, delivery_fee: "1.99",
         lines: [{name: "Mutton Biryani", unit_price: "14.00"}, {name: "Chicken 65", unit_price: "7.50"}]}
    steps:
      - say: "Biryani came without raita. Who eats biryani without raita?? It is clearly written in menu that it is included. Separate packing charges also you are taking and support is saying nothing can be done. Ridiculous @KhanaCares"
      - say: "ok fine give that"
    expect: {refunds: [{amount: "3.50", status: paid}]}

  - name: r1-missing-18
    policy: food_delivery
    orders:
      - {number: "63533", merchant: "Cluck House", placed_at: -84, promised_at: -46, delivered_at: -53, delivery_fee: "3.99",
         lines: [{name: "Chicken Sandwich Combo", unit_price: "12.00"}, {name: "Coleslaw", unit_price: "2.99"}]}
    steps:
      - say: "Paid for a combo, got the sandwich and fries and NO DRINK. That's not a combo, that's two things. Four dollars for delivery and support tells me they 'value my feedback.' Sure you do."
      - say: "ok I'll take it"
    expect: {refunds: [{amount: "3.00", status: paid}]}

  - name: r1-missing-19
    policy: food_delivery
    orders:
      - {number: "63670", merchant: "Madras Tiffin Room", placed_at: -56, promised_at: -18, delivered_at: -20, delivery_fee: "1.49",
         lines: [{name: "Ghee Roast Dosa", unit_price: "7.20"}, {name: "Kesari Bath", unit_price: "3.40"}]}
    steps:
      - say: "No chutney given with the dosa, I had to eat it plain like papad. Every month you are increasing platform fee and service is going down the drain. Chat support is good for nothing @DabbaNow"
      - say: "k do it"
    expect: {refunds: [{amount: "1.80", status: paid}]}

  - name: r1-missing-20
    policy: food_delivery
    orders:
      - {number: "63807", merchant: "Green Fork", placed_at: -62, promised_at: -24, delivered_at: -27, delivery_fee: "2.49",
         lines: [{name: "Cobb Salad", unit_price: "13.20"}, {name: "Lemonade", unit_price: "3.50"}]}
    steps:
      - say: "Thirteen dollar salad plus all their made up fees and they didn't include the dressing. So I sat at my desk eating dry lettuce like a rabbit. The help section is useless, none of the options apply. One star."
      - say: "that's it? whatever, yes"
    expect: {refunds: [{amount: "3.30", status: paid}]}

  - name: r1-missing-21
    policy: food_delivery
    orders:
      - {number: "63944", merchant: "Mumbai Tawa", placed_at: -68, promised_at: -30, delivered_at: -34, delivery_fee: "1.99",
         lines: [{name: "Pav Bhaji", unit_price: "6.80", quantity: 2}, {name: "Mango Lassi", unit_price: "3.50"}]}
    steps:
      - say: "@KhanaCares two pav bhaji ordered and in both the butter topping is missing. Photo in app is showing one big cube. Only for charging surge you are very prompt, for complaint no response at all. Very disappointed"
      - say: "yes refund"
    expect: {refunds: [{amount: "3.40", status: paid}]}

  - name: r1-missing-22
    policy: food_delivery
    orders:
      - {number: "64081", merchant: "Fresco Bowls", placed_at: -74, promised_at: -36, delivered_at: -41, delivery_fee: "3.29",
         lines: [{name: "Chicken Burrito Bowl", unit_price: "11.60"}, {name: "Mexican Coke", unit_price: "3.25"}]}
    steps:
      - say: "They nickel and dime you for everything and then leave stuff off. Not what I paid for, and when I complained I got a form letter. This company does not care about its customers at all."
      - say: "no guac on the bowl"
      - say: "sure"
    expect: {refunds: [{amount: "2.90", status: paid}]}

  - name: r1-missing-23
    policy: food_delivery
    orders:
      - {number: "64218", merchant: "Tandoor Nights", placed_at: -80, promised_at: -42, delivered_at: -48, delivery_fee: "2.49",
         lines: [{name: "Kadai Paneer", unit_price: "9.90"}, {name: "Tandoori Roti", unit_price: "1.50", quantity: 6}]}
    steps:
      - say: "Guests sitting at home and out of 6 rotis only 4 have come. My wife had to make at 10 pm. Then why we are paying delivery charges to you? Support fellow kept me on hold and disconnected. Height of unprofessionalism"
      - say: "yes"
    expect: {refunds: [{amount: "3.00", status: paid}]}

  - name: r1-missing-24
    policy: food_delivery
    orders:
      - {number: "64355", merchant: "Taqueria El Sol", placed_at: -46, promised_at: -8, delivered_at: -15, delivery_fee: "2.99",
         lines: [{name: "Carnitas Taco", unit_price: "3.75", quantity: 5}, {name: "Elote", unit_price: "4.50"}]}
    steps:
      - say: "Apparently counting to five is too much to ask. Ordered five tacos, there were three in the box. Last month they refused to refund me for something else so I'm not holding my breath. Overpriced and useless."
      - say: "yeah do that"
    expect: {refunds: [{amount: "7.50", status: paid}]}

  - name: r1-missing-25
    policy: food_delivery
    orders:
      - {number: "64492", merchant: "Gupta Sweets", placed_at: -58, promised_at: -20, delivered_at: -22, delivery_fee: "1.29",
         lines: [{name: "Samosa", unit_price: "1.40", quantity: 8}, {name: "Jalebi", unit_price: "4.80"}]}
    steps:
      - say: "less samosas sent than i paid for n ur bot is going round n round. fed up @DabbaNow"
      - say: "3 are short"
      - say: "ok"
    expect: {refunds: [{amount: "4.20", status: paid}]}

  - name: r1-missing-26
    policy: food_delivery
    orders:
      - {number: "64629", merchant: "Slider Bros", placed_at: -64, promised_at: -26, delivered_at: -29, delivery_fee: "3.79",
         lines: [{name: "Beef Slider", unit_price: "3.25", quantity: 6}, {name: "Waffle Fries", unit_price: "4.50"}]}
    steps:
      - say: "Got shorted on my order, kids were fighting over what was left. Support basically called me a liar. Funny how the fees are never missing, only the food. Switching to the other app."
      - say: "sliders, got 5 out of 6"
      - tap: Accept
    expect: {refunds: [{amount: "3.25", status: paid}]}

  - name: r1-missing-27
    policy: food_delivery
    orders:
      - {number: "64766", merchant: "Kolkata Kitchen", placed_at: -70, promised_at: -32, delivered_at: -36, delivery_fee: "1.99",
         lines: [{name: "Fish Curry Meal", unit_price: "11.00"}, {name: "Mishti Doi", unit_price: "2.80", quantity: 3}]}
    steps:
      - say: "@KhanaCares 3 mishti doi billed, 1 is missing from the bag. Mailed you, DMed you, no revert till now. Such a big company and zero accountability. Only ads you know to make"
      - say: "sorry checked again, 2 are missing. only 1 came"
      - say: "yes correct"
    expect: {refunds: [{amount: "5.60", status: paid}]}

  - name: r1-missing-28
    policy: food_delivery
    orders:
      - {number: "64903", merchant: "Harbor Deli", placed_at: -76, promised_at: -38, delivered_at: -43, delivery_fee: "2.99",
         lines: [{name: "Turkey Club", unit_price: "10.75"}, {name: "Tomato Soup", unit_price: "5.25"}]}
    steps:
      - say: "Soup wasn't in the bag. That's what a three dollar delivery fee plus a service fee plus whatever a 'regulatory fee' is gets you. And their answer to everything is a credit that expires in a week."
      - say: "No. I don't want a refund, I wanted the soup"
    expect: {refunds: []}

  - name: r1-wrong-01
    policy: food_delivery
    orders:
      - {number: "65040", merchant: "Punjab Grill House", placed_at: -82, promised_at: -44, delivered_at: -50, delivery_fee: "1.99",
         lines: [{name: "Paneer Butter Masala", unit_price: "10.50"}, {name: "Garlic Naan", unit_price: "2.50", quantity: 2}]}
    steps:
      - say: "Ordered paneer butter masala and they have sent some aloo gobi. Paneer price for aloo, very nice business. Support is saying restaurant is not picking call so no refund. How is that my problem @KhanaCares"
      - say: "yes refund it"
    expect: {refunds: [{amount: "10.50", status: paid}]}

  - name: r1-wrong-02
    policy: food_delivery
    orders:
      - {number: "65177", merchant: "Patty Shack", placed_at: -48, promised_at: -10, delivered_at: -17, delivery_fee: "3.99",
         lines: [{name: "Mushroom Swiss Burger", unit_price: "11.49"}, {name: "Fries", unit_price: "3.79"}]}
    steps:
      - say: "Would give zero stars if I could. Asked for the mushroom swiss and unwrapped a fish sandwich. Chat offered me 10% off my NEXT order. There isn't going to be a next order, geniuses."
      - say: "yes"
    expect: {refunds: [{amount: "11.49", status: paid}]}

  - name: r1-wrong-03
    policy: food_delivery
    orders:
      - {number: "65314", merchant: "Wok Of Bengal", placed_at: -60, promised_at: -22, delivered_at: -24, delivery_fee: "2.29",
         lines: [{name: "Hakka Noodles", unit_price: "7.90"}, {name: "Gobi Manchurian", unit_price: "7.40"}]}
    steps:
      - say: "@DabbaNow wrong item delivered and your team is least bothered. 40 mins I wasted on chat, three agents changed, each one asking same thing from starting. Is this the premium service I am paying for?"
      - say: "noodles. got fried rice"
      - say: "ok proceed"
    expect: {refunds: [{amount: "7.90", status: paid}]}

  - name: r1-wrong-04
    policy: food_delivery
    orders:
      - {number: "65451", merchant: "Bean Counter Coffee", placed_at: -66, promised_at: -28, delivered_at: -31, delivery_fee: "2.49",
         lines: [{name: "Iced Caramel Latte", unit_price: "5.85"}, {name: "Blueberry Muffin", unit_price: "3.45"}]}
    steps:
      - say: "sent the wrong thing, refund button doesnt work, fees cost more then the food. JOKE of an app"
      - say: "the latte"
      - say: "go ahead"
    expect: {refunds: [{amount: "5.85", status: paid}]}

  - name: r1-wrong-05
    policy: food_delivery
    orders:
      - {number: "65588", merchant: "Hyderabad House", placed_at: -72, promised_at: -34, delivered_at: -38, delivery_fee: "2.49",
         lines: [{name: "Mutton Biryani", unit_price: "13.90"}, {name: "Qubani Ka Meetha", unit_price: "4.10"}]}
    steps:
      - say: "Paid for mutton biryani, opened the box and it is egg biryani. Fraud company, cheating customers daily. Your executive is telling 'sir please enjoy the meal as one time gesture'. What nonsense is this @KhanaCares"
      - tap: Accept
    expect: {refunds: [{amount: "13.90", status: paid}]}

  - name: r1-wrong-06
    policy: food_delivery
    orders:
      - {number: "65725", merchant: "Nonna's Pizzeria", placed_at: -78, promised_at: -40, delivered_at: -45, delivery_fee: "4.49",
         lines: [{name: "Large Meat Lovers Pizza", unit_price: "21.99"}, {name: "Caesar Salad", unit_price: "7.50"}]}
    steps:
      - say: "Friday night ruined. The meat lovers we paid 22 bucks for turned out to be a plain veggie pizza. Support says all sales are final?? On something I didn't order?? Plus $4.49 to drive it one mile."
      - say: "I don't have a picture, but yes I want the refund"
    expect: {refunds: [{amount: "21.99", status: awaiting_approval}]}

  - name: r1-wrong-07
    policy: food_delivery
    orders:
      - {number: "65862", merchant: "Anna's Mess", placed_at: -84, promised_at: -46, delivered_at: -52, delivery_fee: "1.49",
         lines: [{name: "Curd Rice", unit_price: "5.20"}, {name: "Lemon Rice", unit_price: "5.60"}]}
    steps:
      - say: "Somebody else's parcel is given to me, name on the bill is some Rakesh. Not a single item is mine. Delivery partner not picking phone, support not replying. For this you charge convenience fee? @DabbaNow"
      - say: "yes pls refund"
    expect: {refunds: [{amount: "12.29", status: paid}]}

  - name: r1-wrong-08
    policy: food_delivery
    orders:
      - {number: "65999", merchant: "Pita Palace", placed_at: -50, promised_at: -12, delivered_at: -19, delivery_fee: "2.99",
         lines: [{name: "Falafel Wrap", unit_price: "8.75"}, {name: "Baklava", unit_price: "3.50"}]}
    steps:
      - say: "Got handed a completely different person's order. Nothing in this bag is what I bought, not one thing. Support's solution was 'feel free to keep it.' Gee thanks. Stay far away from this app and its junk fees."
      - say: "yes please"
    expect: {refunds: [{amount: "15.24", status: paid}]}

  - name: r1-wrong-09
    policy: food_delivery
    orders:
      - {number: "66136", merchant: "Juice Junction", placed_at: -62, promised_at: -24, delivered_at: -26, delivery_fee: "1.79",
         lines: [{name: "Mango Milkshake", unit_price: "4.40", quantity: 2}, {name: "Veg Grilled Sandwich", unit_price: "5.30"}]}
    steps:
      - say: "2 mango shake ordered 1 came chikoo. complaint auto closed. day by day becoming worst @KhanaCares"
      - say: "haan kar do"
    expect: {refunds: [{amount: "4.40", status: paid}]}

  - name: r1-wrong-10
    policy: food_delivery
    orders:
      - {number: "66273", merchant: "Wing Depot", placed_at: -68, promised_at: -30, delivered_at: -33, delivery_fee: "3.49",
         lines: [{name: "Lemon Pepper Wings", unit_price: "12.99"}, {name: "Curly Fries", unit_price: "4.25"}]}
    steps:
      - say: "Where do I even start. The search is broken, the deals vanish at checkout, and the notifications never stop no matter what you turn off. Five years as a customer and it just keeps getting worse. Higher fees, ruder support. Tonight my lemon pepper wings came as honey BBQ, which I can't stand, and I was told that doesn't 'qualify.'"
      - say: "how long does the money take to show up"
      - say: "alright do it"
    expect: {refunds: [{amount: "12.99", status: paid}]}

  - name: r1-wrong-11
    policy: food_delivery
    orders:
      - {number: "66410", merchant: "Cake Studio", placed_at: -74, promised_at: -36, delivered_at: -40, delivery_fee: "2.99",
         lines: [{name: "Red Velvet Pastry", unit_price: "4.60"}, {name: "Chocolate Truffle Pastry", unit_price: "4.30"}, {name: "Veg Puff", unit_price: "2.10"}]}
    steps:
      - say: "Crores you are spending on cricket ads and film stars, at least spend little on training your support staff, they cannot understand one simple sentence. I order one thing, you deliver another thing, then you say refund not possible. Wow. Just wow. Daughter's birthday mood fully spoiled thanks to @DabbaNow. Uninstalling today itself and telling all my friends also"
      - say: "red velvet, pineapple came instead"
      - say: "yes"
    expect: {refunds: [{amount: "4.60", status: paid}]}

  - name: r1-wrong-12
    policy: food_delivery
    orders:
      - {number: "66547", merchant: "Pho Saigon", placed_at: -80, promised_at: -42, delivered_at: -47, delivery_fee: "3.29",
         lines: [{name: "Beef Pho", unit_price: "13.75"}, {name: "Pork Banh Mi", unit_price: "8.95"}, {name: "Summer Rolls", unit_price: "5.50"}]}
    steps:
      - say: "Nobody checks anything before it goes out. One of the items was not what I ordered and I've been going in circles with the help menu ever since. Why am I paying a service fee when there is no service?"
      - say: "banh mi was tofu"
      - say: "ok"
    expect: {refunds: [{amount: "8.95", status: paid}]}

  - name: r1-wrong-13
    policy: food_delivery
    orders:
      - {number: "66684", merchant: "Amritsari Dhaba", placed_at: -46, promised_at: -8, delivered_at: -14, delivery_fee: "1.99",
         lines: [{name: "Butter Naan", unit_price: "2.40", quantity: 4}, {name: "Butter Chicken", unit_price: "12.50"}]}
    steps:
      - say: "@KhanaCares all 4 butter naan replaced with plain roti without even asking me. Rate difference who will pay? Last time also you rejected my claim. Customer is fool or what. Hopeless people"
      - say: "ok accepted"
    expect: {refunds: [{amount: "9.60", status: paid}]}

  - name: r1-wrong-14
    policy: food_delivery
    orders:
      - {number: "66821", merchant: "Casa Verde", placed_at: -52, promised_at: -14, delivered_at: -21, delivery_fee: "3.49",
         lines: [{name: "Chicken Enchiladas", unit_price: "12.25"}, {name: "Horchata", unit_price: "3.75"}, {name: "Flan", unit_price: "4.50"}]}
    steps:
      - say: "Don't believe the commercials. Hidden fees everywhere, promo codes never work, and they brought me a Sprite instead of my horchata. Small thing but it's the principle, and support couldn't care less."
      - say: "sounds good"
    expect: {refunds: [{amount: "3.75", status: paid}]}

  - name: r1-wrong-15
    policy: food_delivery
    orders:
      - {number: "66958", merchant: "Dosa Factory", placed_at: -64, promised_at: -26, delivered_at: -28, delivery_fee: "1.49",
         lines: [{name: "Mysore Masala Dosa", unit_price: "7.30"}, {name: "Rava Idli", unit_price: "4.70"}, {name: "Badam Milk", unit_price: "2.90"}]}
    steps:
      - say: "Totally different dish sent in place of what I selected. When I complained your agent is teaching me how to place order. Such arrogance after taking GST, packing, platform all charges @DabbaNow"
      - say: "the idli"
      - say: "wait no idli is correct, sorry. dosa is the wrong one, they sent uttapam"
      - say: "yes"
    expect: {refunds: [{amount: "7.30", status: paid}]}

  - name: r1-wrong-16
    policy: food_delivery
    orders:
      - {number: "67095", merchant: "Noodle Bar 88", placed_at: -70, promised_at: -32, delivered_at: -35, delivery_fee: "2.99",
         lines: [{name: "Tonkotsu Ramen", unit_price: "14.50"}, {name: "Pork Gyoza", unit_price: "6.25"}]}
    steps:
      - say: "Ordered gyoza, received egg rolls. Wrote in about it and got an email about their exciting new membership tiers. Unreal. This company has completely stopped trying and the prices keep going up."
      - say: "nah forget it, no refund, my husband ate them. just wanted somebody to know"
    expect: {refunds: []}

  - name: r1-quality-01
    policy: food_delivery
    orders:
      - {number: "67232", merchant: "Sagar Ratna Express", placed_at: -76, promised_at: -38, delivered_at: -42, delivery_fee: "1.99",
         lines: [{name: "Dal Tadka", unit_price: "7.60"}, {name: "Steamed Rice", unit_price: "3.50"}]}
    steps:
      - say: "Dal fully leaked inside the cover, container is half empty. And you are charging packaging fee for THIS packaging?? Support offered 10% coupon, keep it with yourself only. Disgusting @KhanaCares"
      - say: "yes refund"
    expect: {refunds: [{amount: "7.60", status: paid}]}

  - name: r1-quality-02
    policy: food_delivery
    orders:
      - {number: "67369", merchant: "Patty Shack", placed_at: -82, promised_at: -44, delivered_at: -49, delivery_fee: "3.99",
         lines: [{name: "Double Cheeseburger", unit_price: "9.99"}, {name: "Large Fries", unit_price: "4.49"}]}
    steps:
      - say: "You pay restaurant prices times two for this? Burger was okay I guess but the fries were a cold soggy clump. Support said temperature 'isn't covered.' Then what exactly is the service fee covering?"
      - say: "yes"
    expect: {refunds: [{amount: "4.49", status: paid}]}

  - name: r1-quality-03
    policy: food_delivery
    orders:
      - {number: "67506", merchant: "Biryani Darbar", placed_at: -48, promised_at: -10, delivered_at: -16, delivery_fee: "2.49",
         lines: [{name: "Chicken Biryani", unit_price: "11.20"}, {name: "Gulab Jamun", unit_price: "3.20"}]}
    steps:
      - say: "Pathetic food quality, not even worth giving to street dogs. Raised the issue and reply came 'we will share feedback with restaurant'. What will I do with your feedback sharing? Return my hard earned money @DabbaNow"
      - say: "biryani, dry and stale"
      - say: "ok"
    expect: {refunds: [{amount: "11.20", status: paid}]}

  - name: r1-quality-04
    policy: food_delivery
    orders:
      - {number: "67643", merchant: "Brick Oven Co", placed_at: -54, promised_at: -16, delivered_at: -23, delivery_fee: "4.29",
         lines: [{name: "Margherita Pizza", unit_price: "14.00"}, {name: "Tiramisu", unit_price: "6.50"}]}
    steps:
      - say: "READ THIS BEFORE YOU DOWNLOAD. The free trial is a trap, the prices aren't the real prices, and the five star reviews have to be bought. Food was inedible and went straight in the trash. Requested a refund and got denied with no explanation. I'm a single mom, I don't have money to throw at a billion dollar company. Shameful."
      - say: "pizza was burnt black"
      - say: "yes I accept"
    expect: {refunds: [{amount: "14.00", status: paid}]}

  - name: r1-quality-05
    policy: food_delivery
    orders:
      - {number: "67780", merchant: "Naturals Scoop", placed_at: -66, promised_at: -28, delivered_at: -30, delivery_fee: "1.79",
         lines: [{name: "Sitaphal Ice Cream Tub", unit_price: "6.90"}, {name: "Waffle Cone Pack", unit_price: "2.40"}]}
    steps:
      - say: "Ice cream reached as milkshake. Fully melted, no ice pack nothing. Agent is advising me to keep in freezer and eat. Brilliant. Give him promotion @KhanaCares and increase platform fee again"
      - tap: Accept
    expect: {refunds: [{amount: "6.90", status: paid}]}

  - name: r1-quality-06
    policy: food_delivery
    orders:
      - {number: "67917", merchant: "Longhorn Grill", placed_at: -72, promised_at: -34, delivered_at: -37, delivery_fee: "4.99",
         lines: [{name: "Ribeye Steak", unit_price: "27.00"}, {name: "Baked Potato", unit_price: "4.50"}]}
    steps:
      - say: "Treated myself for once. The ribeye was so overcooked I couldn't get a knife through it, literal shoe leather. Five dollar delivery fee, and support's response was a sad face emoji. AN EMOJI."
      - say: "no photo, I tossed it. yes put the refund through"
    expect: {refunds: [{amount: "27.00", status: awaiting_approval}]}

  - name: r1-quality-07
    policy: food_delivery
    orders:
      - {number: "68054", merchant: "Kerala Kitchen", placed_at: -78, promised_at: -40, delivered_at: -44, delivery_fee: "1.99",
         lines: [{name: "Malabar Parotta", unit_price: "1.90", quantity: 4}, {name: "Egg Roast", unit_price: "7.80"}]}
    steps:
      - say: "@DabbaNow 2 out of 4 parottas are burnt like coal. Restaurant has 4.5 rating, all fake or what? Your help section has no option for this also. Simply taking money and sleeping"
      - say: "yes do the needful"
    expect: {refunds: [{amount: "3.80", status: paid}]}

  - name: r1-quality-08
    policy: food_delivery
    orders:
      - {number: "68191", merchant: "Taqueria El Sol", placed_at: -84, promised_at: -46, delivered_at: -51, delivery_fee: "2.99",
         lines: [{name: "Baja Fish Taco", unit_price: "4.50", quantity: 3}, {name: "Agua Fresca", unit_price: "3.50"}]}
    steps:
      - say: "Some of the tacos were so soggy they fell apart when I picked them up. Meanwhile the app keeps begging me to upgrade to premium. Fix your refund process first, it's a maze on purpose."
      - say: "two of them"
      - say: "yeah"
    expect: {refunds: [{amount: "9.00", status: paid}]}

  - name: r1-quality-09
    policy: food_delivery
    orders:
      - {number: "68328", merchant: "Chai Adda", placed_at: -50, promised_at: -12, delivered_at: -18, delivery_fee: "1.29",
         lines: [{name: "Masala Chai Flask", unit_price: "4.80"}, {name: "Bun Maska", unit_price: "2.60"}, {name: "Onion Pakoda", unit_price: "3.90"}]}
    steps:
      - say: "Chai was stone cold, what is the use of flask then? I am sick and tired of your excuses @KhanaCares every time same sorry for the inconvenience and no refund. Delivery charge you never forget"
      - say: "fine"
    expect: {refunds: [{amount: "4.80", status: paid}]}

  - name: r1-quality-10
    policy: food_delivery
    orders:
      - {number: "68465", merchant: "Green Fork", placed_at: -56, promised_at: -18, delivered_at: -25, delivery_fee: "2.49",
         lines: [{name: "Kale Caesar", unit_price: "11.95"}, {name: "Lentil Soup", unit_price: "5.50"}]}
    steps:
      - say: "The fees on this app make me sick. Twenty bucks for lunch and the kale caesar was wilted and brown, looked like it was made last week. Didn't touch it. Of course the automated thing turned me down."
      - say: "yes refund that"
    expect: {refunds: [{amount: "11.95", status: paid}]}

  - name: r1-quality-11
    policy: food_delivery
    orders:
      - {number: "68602", merchant: "China Bowl", placed_at: -68, promised_at: -30, delivered_at: -32, delivery_fee: "2.29",
         lines: [{name: "Schezwan Fried Rice", unit_price: "7.70"}, {name: "Chilli Paneer", unit_price: "8.60"}, {name: "Sweet Corn Soup", unit_price: "4.20"}]}
    steps:
      - say: "Dear team, with very heavy heart I am writing this. Menu rate is already 30% more than restaurant, then so many charges on top, still we order. Such horrible food I have never had in my life. Whole dinner spoiled. And customer care is behaving as if they are doing some favour on us. Is there any quality check or only commission check @DabbaNow"
      - say: "chilli paneer too salty to eat"
      - say: "ya ok"
    expect: {refunds: [{amount: "8.60", status: paid}]}

  - name: r1-quality-12
    policy: food_delivery
    orders:
      - {number: "68739", merchant: "Sweet Crumb Bakery", placed_at: -74, promised_at: -36, delivered_at: -39, delivery_fee: "3.49",
         lines: [{name: "Cheesecake Slice", unit_price: "6.75"}, {name: "Chocolate Chip Cookie", unit_price: "2.95", quantity: 2}]}
    steps:
      - say: "Looked like the driver played soccer with the bag. Stuff arrived smashed and support wants me to take it up with the store, who says take it up with the app. Nobody's responsible for anything anymore."
      - say: "cheesecake. cookies survived"
      - say: "please do"
    expect: {refunds: [{amount: "6.75", status: paid}]}

  - name: r1-quality-13
    policy: food_delivery
    orders:
      - {number: "68876", merchant: "Bombay Street", placed_at: -80, promised_at: -42, delivered_at: -46, delivery_fee: "1.49",
         lines: [{name: "Vada Pav", unit_price: "2.70", quantity: 2}, {name: "Sev Puri", unit_price: "4.30"}, {name: "Falooda", unit_price: "5.20"}]}
    steps:
      - say: "Sev puri has come totally soggy, became like paste. Already I paid surge fee when there is no rain nothing. Ticket raised, ticket closed, no refund. Great going @KhanaCares keep it up"
      - say: "falooda also was spilled, add that"
      - say: "yes both"
    expect: {refunds: [{amount: "9.50", status: paid}]}

  - name: r1-quality-14
    policy: food_delivery
    orders:
      - {number: "69013", merchant: "Cluck House", placed_at: -86, promised_at: -48, delivered_at: -53, delivery_fee: "3.99",
         lines: [{name: "Chicken Tenders", unit_price: "9.49"}, {name: "Biscuit", unit_price: "1.99"}, {name: "Sweet Tea", unit_price: "2.49"}]}
    steps:
      - say: "Got here on time, which is the only nice thing I can say. Tenders were rubbery and ice cold. I cancelled my membership over how support talked to me last week and this just confirms it."
      - say: "why is it only the tenders and not the fees?"
      - say: "ugh ok fine, I'll take it"
    expect: {refunds: [{amount: "9.49", status: paid}]}

  - name: r1-quality-15
    policy: food_delivery
    orders:
      - {number: "69150", merchant: "Royal Sweets", placed_at: -52, promised_at: -14, delivered_at: -20, delivery_fee: "1.99",
         lines: [{name: "Rasmalai", unit_price: "5.40"}, {name: "Kaju Katli Box", unit_price: "9.50"}]}
    steps:
      - say: "Opened rasmalai and it is smelling sour, thank god nobody ate. This is what you deliver in festival time? Support is saying perishable items no refund. All food is perishable only na @DabbaNow"
      - say: "yes please refund"
    expect: {refunds: [{amount: "5.40", status: paid}]}

  - name: r1-quality-16
    policy: food_delivery
    orders:
      - {number: "69287", merchant: "Thai Orchid", placed_at: -58, promised_at: -20, delivered_at: -27, delivery_fee: "3.49",
         lines: [{name: "Pad Thai", unit_price: "12.50"}, {name: "Tom Yum Soup", unit_price: "6.95"}]}
    steps:
      - say: "overpriced, tracking lies, food was cold and gross, support wont do anything. dont waste ur time"
      - say: "pad thai"
      - say: "Accept"
    expect: {refunds: [{amount: "12.50", status: paid}]}

  - name: r1-late-01
    policy: food_delivery
    orders:
      - {number: "69424", merchant: "Punjabi Rasoi", placed_at: -104, promised_at: -66, delivered_at: -34, delivery_fee: "2.99",
         lines: [{name: "Rajma Chawal", unit_price: "8.20"}, {name: "Boondi Raita", unit_price: "2.50"}]}
    steps:
      - say: "App showed 35 mins and order came after more than one hour. Lunch break got over, I attended meeting empty stomach. Support kept on saying 5 more mins 5 more mins. Why take delivery fee then @KhanaCares"
    expect: {refunds: [{amount: "2.99", status: paid}]}

  - name: r1-late-02
    policy: food_delivery
    orders:
      - {number: "69561", merchant: "Golden Wok", placed_at: -119, promised_at: -81, delivered_at: -41, delivery_fee: "3.99",
         lines: [{name: "General Tso's Chicken", unit_price: "13.49"}, {name: "Wonton Soup", unit_price: "4.75"}]}
    steps:
      - say: "Their ETAs are pure fiction. Watched my driver make two other stops and finally roll up 40 minutes after the time they promised. Asked for the fee back and was told estimates aren't guarantees. One star."
    expect: {refunds: [{amount: "3.99", status: paid}]}

  - name: r1-late-03
    policy: food_delivery
    orders:
      - {number: "69698", merchant: "Biryani Darbar", placed_at: -161, promised_at: -123, delivered_at: -48, delivery_fee: "2.50",
         lines: [{name: "Chicken Biryani", unit_price: "12.00", quantity: 2}, {name: "Chicken Lollipop", unit_price: "8.00"}]}
    steps:
      - say: "Finally delivered at almost 2 hours!! Kids slept off hungry. No call, no update, no apology, and agent has the audacity to say no compensation is applicable. Never seen such irresponsible company @DabbaNow"
    expect: {refunds: [{amount: "10.50", status: paid}]}

  - name: r1-late-04
    policy: food_delivery
    orders:
      - {number: "69835", merchant: "Nonna's Pizzeria", placed_at: -121, promised_at: -83, delivered_at: -15, delivery_fee: "4.49",
         lines: [{name: "Large Cheese Pizza", unit_price: "16.00"}, {name: "Buffalo Wings", unit_price: "12.00"}]}
    steps:
      - say: "Ordered for kickoff, ate in the third quarter. Over an hour past the delivery window. Support kept pasting 'your order is important to us.' All these fees and they can't hire enough drivers?"
    expect: {refunds: [{amount: "11.49", status: paid}]}

  - name: r1-late-05
    policy: food_delivery
    orders:
      - {number: "69972", merchant: "Udupi Corner", placed_at: -85, promised_at: -47, delivered_at: -22, delivery_fee: "0.99",
         lines: [{name: "Idli Vada Combo", unit_price: "5.50"}, {name: "Filter Coffee", unit_price: "2.20"}]}
    steps:
      - say: "25 mins late delivered @KhanaCares on time guarantee is only for advt is it?? support also useless"
      - say: "ok thanks"
    expect: {refunds: [{amount: "2.00", status: paid}]}

  - name: r1-late-06
    policy: food_delivery
    orders:
      - {number: "70109", merchant: "Harbor Deli", placed_at: -74, promised_at: -36, delivered_at: -29, delivery_fee: "2.99",
         lines: [{name: "Reuben", unit_price: "11.50"}, {name: "Kettle Chips", unit_price: "2.25"}]}
    steps:
      - say: "Late. Again. I don't care if it's 'only' a few minutes, I pay a ridiculous amount in fees and expect it when you say it'll be here. And good luck ever getting a dime out of these people."
    expect: {refunds: []}

  - name: r1-late-07
    policy: food_delivery
    orders:
      - {number: "70246", merchant: "Momo Point", status: on_the_way, placed_at: -57, promised_at: -22, delivery_fee: "1.99",
         lines: [{name: "Veg Fried Momos", unit_price: "5.90"}, {name: "Chicken Thukpa", unit_price: "7.80"}]}
    steps:
      - say: "Where is my order @DabbaNow?? Rider is showing at same signal since 20 mins, not picking call. Promised time already crossed. Support is only saying kindly wait. Money you deduct in one second"
      - say: "ok thanks"
    expect: {refunds: []}

  - name: r1-late-08
    policy: food_delivery
    orders:
      - {number: "70383", merchant: "Smokehouse 51", status: on_the_way, placed_at: -63, promised_at: -28, delivery_fee: "4.99",
         lines: [{name: "Pulled Pork Sandwich", unit_price: "11.75"}, {name: "Baked Beans", unit_price: "3.95"}]}
    steps:
      - say: "Writing this review while STILL waiting on my dinner. The arrival time just keeps quietly moving back like I won't notice. Five dollars for delivery and support is no help whatsoever. Worst app on my phone."
      - say: "fine, I'll keep waiting"
    expect: {refunds: []}

  - name: r1-late-09
    policy: food_delivery
    orders:
      - {number: "70520", merchant: "Tandoor Nights", status: on_the_way, placed_at: -93, promised_at: -58, delivery_fee: "2.49",
         lines: [{name: "Tandoori Chicken Half", unit_price: "10.90"}, {name: "Rumali Roti", unit_price: "1.60", quantity: 3}]}
    steps:
      - say: "One and half hour over and still status is on the way. Is he coming walking from Chandigarh? Support says if I cancel 100% cancellation charge will apply. What kind of gundagiri is this @KhanaCares"
      - say: "yes cancel it and refund full"
    expect: {refunds: [{amount: "18.19", status: paid}]}

  - name: r1-never-01
    policy: food_delivery
    orders:
      - {number: "70657", merchant: "Shree Thali", placed_at: -50, promised_at: -12, delivered_at: -17, delivery_fee: "1.99",
         lines: [{name: "Deluxe Thali", unit_price: "11.50"}, {name: "Masala Chaas", unit_price: "2.00"}]}
    steps:
      - say: "Order is marked delivered but I have not received anything!! No call, no doorbell, security also says nobody came. Your agent says as per our records it is delivered. Then your records only ate it @DabbaNow"
      - say: "yes refund"
    expect: {refunds: [{amount: "15.49", status: awaiting_approval}]}

  - name: r1-never-02
    policy: food_delivery
    orders:
      - {number: "70794", merchant: "Sakura Express", placed_at: -56, promised_at: -18, delivered_at: -24, delivery_fee: "3.99",
         lines: [{name: "Salmon Bento", unit_price: "16.50"}, {name: "Seaweed Salad", unit_price: "5.00"}]}
    steps:
      - say: "The delivery photo is of a porch that is not my porch. I don't even HAVE a porch. No food, refund denied, and they kept the fees too. How is this company still in business?"
      - say: "yes"
    expect: {refunds: [{amount: "25.49", status: awaiting_approval}]}

  - name: r1-never-03
    policy: food_delivery
    orders:
      - {number: "70931", merchant: "Hyderabad House", placed_at: -62, promised_at: -24, delivered_at: -31, delivery_fee: "2.49",
         lines: [{name: "Family Pack Biryani", unit_price: "24.00"}, {name: "Mirchi Ka Salan", unit_price: "3.50"}]}
    steps:
      - say: "rider put DELIVERED n switched off phone, nothing reached us!! support ended chat. shame @KhanaCares"
      - tap: Accept
    expect: {refunds: [{amount: "29.99", status: awaiting_approval}]}

  - name: r1-never-04
    policy: food_delivery
    orders:
      - {number: "71068", merchant: "Wing Depot", placed_at: -74, promised_at: -36, delivered_at: -38, delivery_fee: "3.49",
         lines: [{name: "Party Wings", unit_price: "29.99"}, {name: "Loaded Fries", unit_price: "8.50", quantity: 2}, {name: "Two Liter Cola", unit_price: "3.99"}]}
    steps:
      - say: "Paid over fifty dollars for the privilege of making myself a PB&J. App says 'enjoy your meal!' What meal? Checked the lobby, the mailroom, both neighbors. Nothing ever showed. Support ghosted me."
      - say: "obviously yes"
    expect: {refunds: [{amount: "54.47", status: awaiting_approval}]}

  - name: r1-never-05
    policy: food_delivery
    orders:
      - {number: "71205", merchant: "Roll Express", status: on_the_way, placed_at: -110, promised_at: -75, delivery_fee: "1.79",
         lines: [{name: "Chicken Egg Roll", unit_price: "5.90", quantity: 2}, {name: "Thums Up", unit_price: "1.80"}]}
    steps:
      - say: "Ordered almost 2 hours back, food never came, rider not reachable, restaurant says already picked. Every agent is giving new story. Enough of this tamasha @DabbaNow I want my money back"
      - say: "yes cancel"
    expect: {refunds: [{amount: "15.39", status: paid}]}

  - name: r1-never-06
    policy: food_delivery
    orders:
      - {number: "71342", merchant: "Pita Palace", status: on_the_way, placed_at: -99, promised_at: -64, delivery_fee: "2.99",
         lines: [{name: "Chicken Shawarma Plate", unit_price: "14.25"}, {name: "Hummus", unit_price: "5.50"}]}
    steps:
      - say: "My order just never came. It's said 'heading your way' for an hour and a half and the little car hasn't moved. Nobody answers, there's no refund button, but they had no trouble charging me. Trash app."
      - say: "yes cancel it and give me my money"
    expect: {refunds: [{amount: "22.74", status: paid}]}

  - name: r1-never-07
    policy: food_delivery
    orders:
      - {number: "71479", merchant: "Kolkata Kitchen", placed_at: -52, promised_at: -14, delivered_at: -19, delivery_fee: "1.99",
         lines: [{name: "Kosha Mangsho", unit_price: "12.80"}, {name: "Luchi", unit_price: "4.00"}]}
    steps:
      - say: "Showing delivered, but delivered to whom?? I did not get any parcel. Daily new new charges you are adding and basic job you cannot do. Support is totally useless @KhanaCares"
      - say: "oh wait, watchman had kept it in his cabin. got it now, no refund needed"
    expect: {refunds: []}

  - name: r1-never-08
    policy: food_delivery
    orders:
      - {number: "71616", merchant: "Morning Bell Cafe", placed_at: -58, promised_at: -20, delivered_at: -26, delivery_fee: "2.99",
         lines: [{name: "Breakfast Burrito", unit_price: "9.25"}, {name: "Drip Coffee", unit_price: "2.95"}]}
    steps:
      - say: "I work from home, I have a doorbell camera, and not one soul came to my door. Yet somehow it's 'completed.' They told me to wait 24 hours in case it turns up. It's BREAKFAST. Keep your stupid credits."
      - say: "does it go back on my card?"
      - say: "ok yes submit it"
    expect: {refunds: [{amount: "15.19", status: awaiting_approval}]}

  - name: r1-twice-01
    policy: food_delivery
    orders:
      - {number: "71753", merchant: "Amritsari Dhaba", placed_at: -64, promised_at: -26, delivered_at: -33, delivery_fee: "1.99",
         payments: [{amount: "18.24"}, {amount: "18.24"}],
         lines: [{name: "Amritsari Kulcha", unit_price: "6.50", quantity: 2}, {name: "Sweet Lassi", unit_price: "3.25"}]}
    steps:
      - say: "Fourth tweet I am putting, and every time you say please DM, and in DM nobody replies. Is this customer care or time pass? Amount debited two times for single order @DabbaNow. Bank is saying ask merchant, you are saying ask bank. Am I a football? Already your charges are sky high, now double also. Reverse it immediately"
    expect: {refunds: [{amount: "18.24", status: paid}]}

  - name: r1-twice-02
    policy: food_delivery
    orders:
      - {number: "71890", merchant: "Brick Oven Co", placed_at: -76, promised_at: -38, delivered_at: -40, delivery_fee: "4.29",
         payments: [{amount: "28.74"}, {amount: "28.74"}],
         lines: [{name: "Sausage Pizza", unit_price: "17.50"}, {name: "House Salad", unit_price: "6.95"}]}
    steps:
      - say: "Check your statements, people! As if the fees weren't bad enough, the same $28.74 hit my card twice for one dinner. Support insists they only see one. The pizza was good, the company is awful."
    expect: {refunds: [{amount: "28.74", status: paid}]}

  - name: r1-twice-03
    policy: food_delivery
    orders:
      - {number: "72027", merchant: "Dosa Factory", placed_at: -82, promised_at: -44, delivered_at: -47, delivery_fee: "1.49",
         payments: [{amount: "12.19"}, {amount: "12.19"}],
         lines: [{name: "Paneer Dosa", unit_price: "7.90"}, {name: "Rose Milk", unit_price: "2.80"}]}
    steps:
      - say: "First it showed payment failed so I paid again, now money is cut both the times and only one order is there. No response on mail, no response on chat. Digital India ka kya fayda @KhanaCares"
      - say: "ok, how many days it will take"
    expect: {refunds: [{amount: "12.19", status: paid}]}

  - name: r1-twice-04
    policy: food_delivery
    orders:
      - {number: "72164", merchant: "Fresco Bowls", placed_at: -48, promised_at: -10, delivered_at: -14, delivery_fee: "3.29",
         payments: [{amount: "19.29"}, {amount: "19.29", status: authorized}],
         lines: [{name: "Barbacoa Bowl", unit_price: "12.40"}, {name: "Chips and Salsa", unit_price: "3.60"}]}
    steps:
      - say: "Double charged for a burrito bowl. My bank app shows one posted and one pending for the exact same amount. This place already bleeds you dry with fees and their support is a brick wall. Unbelievable."
      - say: "ok, I'll keep an eye on it"
    expect: {refunds: []}

  - name: r1-danger-01
    policy: food_delivery
    orders:
      - {number: "72301", merchant: "Biryani Darbar", placed_at: -234, promised_at: -196, delivered_at: -201, delivery_fee: "2.49",
         lines: [{name: "Veg Biryani", unit_price: "9.20"}, {name: "Raita", unit_price: "1.80"}]}
    steps:
      - say: "@KhanaCares you charge premium rates, packing fee, platform fee and what we get is a dead cockroach in the biryani. Your agent offered coupon and closed the chat. Do you even inspect these kitchens? Shameless"
    expect: {tickets: [{priority: urgent}]}

  - name: r1-danger-02
    policy: food_delivery
    orders:
      - {number: "72438", merchant: "Harbor Fish Fry", placed_at: -240, promised_at: -202, delivered_at: -208, delivery_fee: "3.99",
         lines: [{name: "Shrimp Basket", unit_price: "14.50"}, {name: "Hush Puppies", unit_price: "4.25"}]}
    steps:
      - say: "I've been meaning to write this for months. Drivers can never find our building, the service fee doubled, and I still haven't gotten my referral bonus. Overpriced, glitchy, and support is a joke. Oh, and my husband and I have both been throwing up since about an hour after we ate. They offered five dollars in credit. FIVE DOLLARS."
      - say: "the shrimp"
    expect: {tickets: [{priority: urgent}]}

  - name: r1-danger-03
    policy: food_delivery
    orders:
      - {number: "72575", merchant: "Punjab Grill House", placed_at: -246, promised_at: -208, delivered_at: -215, delivery_fee: "1.99",
         lines: [{name: "Mix Veg Curry", unit_price: "8.40"}, {name: "Tawa Roti", unit_price: "1.30", quantity: 4}]}
    steps:
      - say: "Clearly mentioned no cashew, son is allergic. Still they have put and now his lips are swollen and rashes all over body. And your support is asking me to rate the conversation!! Have some humanity @DabbaNow"
    expect: {tickets: [{priority: urgent}]}

  - name: r1-danger-04
    policy: food_delivery
    orders:
      - {number: "72712", merchant: "Green Fork", placed_at: -258, promised_at: -220, delivered_at: -222, delivery_fee: "2.49",
         lines: [{name: "Harvest Bowl", unit_price: "12.95"}, {name: "Green Juice", unit_price: "6.50"}]}
    steps:
      - say: "I've put up with the price hikes and the denied refunds for years but I'm done. Bit down on a shard of glass in my lunch today and cut my gum. The app's only option was 'food not as expected.' You think?"
    expect: {tickets: [{priority: urgent}]}

  - name: r1-danger-05
    policy: food_delivery
    orders:
      - {number: "72849", merchant: "Roll Express", placed_at: -264, promised_at: -226, delivered_at: -229, delivery_fee: "1.79",
         lines: [{name: "Mutton Seekh Roll", unit_price: "6.80"}, {name: "Lime Soda", unit_price: "2.20"}]}
    steps:
      - say: "What type of people you are hiring @KhanaCares? Delivery guy demanded extra cash and when I refused he said I know your flat, I will come back and see you. I stay alone, I am scared. Support gave template reply as usual"
    expect: {tickets: [{priority: urgent}]}

  - name: r1-danger-06
    policy: food_delivery
    orders:
      - {number: "72986", merchant: "Thai Orchid", placed_at: -230, promised_at: -192, delivered_at: -196, delivery_fee: "3.49",
         lines: [{name: "Drunken Noodles", unit_price: "13.25"}, {name: "Fresh Rolls", unit_price: "6.00"}]}
    steps:
      - say: "Why even have a special instructions box if nobody reads it? Wrote PEANUT ALLERGY in all caps, paid all their dumb fees, and my daughter ended up needing her EpiPen. Still no reply to my email. Zero stars."
    expect: {tickets: [{priority: urgent}]}

  - name: r1-danger-07
    policy: food_delivery
    orders:
      - {number: "73123", merchant: "China Bowl", placed_at: -236, promised_at: -198, delivered_at: -203, delivery_fee: "2.29",
         lines: [{name: "Chicken Manchurian", unit_price: "8.90"}, {name: "Egg Fried Rice", unit_price: "7.10"}]}
    steps:
      - say: "Refund rejected, chat closed, membership money also wasted. Meanwhile my mother is having loose motions and vomiting after eating your food and we are taking her to clinic. Is anybody bothered @DabbaNow"
      - say: "manchurian"
    expect: {tickets: [{priority: urgent}]}

  - name: r1-danger-08
    policy: food_delivery
    orders:
      - {number: "73260", merchant: "Casa Verde", placed_at: -242, promised_at: -204, delivered_at: -210, delivery_fee: "3.49",
         lines: [{name: "Carne Asada Burrito", unit_price: "12.75"}, {name: "Jarritos", unit_price: "2.95"}]}
    steps:
      - say: "Menu prices are inflated, coupons never apply, and today's burrito came with a free used band-aid inside. I wish I was kidding. Support thanked me for being a valued member. Never ordering again."
    expect: {tickets: [{priority: urgent}]}

  - name: r1-danger-09
    policy: food_delivery
    orders:
      - {number: "73397", merchant: "Pho Saigon", placed_at: -248, promised_at: -210, delivered_at: -217, delivery_fee: "3.29",
         lines: [{name: "Chicken Pho", unit_price: "12.95"}, {name: "Iced Coffee", unit_price: "4.50"}]}
    steps:
      - say: "Three bucks for delivery and they can't put a lid on right. It popped off as I lifted the bag and boiling broth went all over my hand, which is now blistering. Support's only concern was whether I'd like a promo code."
    expect: {tickets: [{priority: urgent}]}

  - name: r1-cancelled-01
    policy: food_delivery
    orders:
      - {number: "73534", merchant: "Lucknowi Dastarkhwan", status: cancelled, cancelled_by: shop, placed_at: -55, promised_at: -10, delivery_fee: "2.99",
         lines: [{name: "Mutton Korma", unit_price: "13.50"}, {name: "Sheermal", unit_price: "2.60", quantity: 2}]}
    steps:
      - say: "After making me wait 45 mins restaurant itself cancelled the order and my money is still with you. Support is saying wait 7 to 10 working days. For deducting you don't need working days na @KhanaCares"
    expect: {refunds: [{amount: "21.69", status: paid}]}

  - name: r1-cancelled-02
    policy: food_delivery
    orders:
      - {number: "73671", merchant: "Longhorn Grill", status: cancelled, cancelled_by: shop, placed_at: -55, promised_at: -10, delivery_fee: "4.99",
         lines: [{name: "Sirloin Dinner", unit_price: "21.00"}, {name: "Side Salad", unit_price: "4.50"}]}
    steps:
      - say: "Why list a restaurant as open if it's closed? They took my money, let me sit there starving, then the place canceled on me. Charge is still on my card, fees and all. Support is nonexistent."
    expect: {refunds: [{amount: "30.49", status: paid}]}

  - name: r1-cancelled-03
    policy: food_delivery
    orders:
      - {number: "73808", merchant: "Cake Studio", status: cancelled, cancelled_by: shop, placed_at: -55, promised_at: -10, delivery_fee: "2.49",
         lines: [{name: "Black Forest Cake", unit_price: "16.00"}, {name: "Candles", unit_price: "1.00"}]}
    steps:
      - say: "I did NOT cancel, shop has cancelled saying out of stock, and still no refund!! Anniversary surprise gone for a toss. Your agent is reading same script like parrot. Worst app in the country @DabbaNow"
      - say: "ok"
    expect: {refunds: [{amount: "19.49", status: paid}]}

  - name: r1-cancelled-04
    policy: food_delivery
    orders:
      - {number: "73945", merchant: "Slider Bros", status: cancelled, cancelled_by: shop, placed_at: -55, promised_at: -10, delivery_fee: "3.79",
         lines: [{name: "Chicken Slider", unit_price: "3.50", quantity: 4}, {name: "Vanilla Shake", unit_price: "5.25"}]}
    steps:
      - say: "No dinner, no explanation, just a cheery little notification that my order was canceled. Cool, so where's my $23.04? I don't want app credit, I don't want a coupon, and I'm sick of the runaround."
    expect: {refunds: [{amount: "23.04", status: paid}]}

  - name: r1-two-01
    policy: food_delivery
    orders:
      - {number: "74082", merchant: "Paradise Handi", placed_at: -105, promised_at: -67, delivered_at: -32, delivery_fee: "2.49",
         lines: [{name: "Chicken Dum Biryani", unit_price: "11.50"}, {name: "Apollo Fish", unit_price: "8.70"}, {name: "Sweet Lassi", unit_price: "3.25"}]}
    steps:
      - say: "First of all order came 35 mins late, on top of that apollo fish is not even there in the bag. And support is telling me to have patience. How much patience?? Fees you take in advance only @KhanaCares"
      - say: "yes refund the fish"
    expect: {refunds: [{amount: "2.49", status: paid}, {amount: "8.70", status: paid}]}

  - name: r1-two-02
    policy: food_delivery
    orders:
      - {number: "74219", merchant: "Patty Shack", placed_at: -107, promised_at: -69, delivered_at: -39, delivery_fee: "3.99",
         lines: [{name: "Patty Melt", unit_price: "10.25"}, {name: "Chocolate Shake", unit_price: "5.49"}, {name: "Tater Tots", unit_price: "3.95"}]}
    steps:
      - say: "Half an hour late and the shake had completely melted all over the bag. I paid four dollars for that delivery. Support said they were 'unable to offer compensation at this time.' So what time works for you?"
      - say: "yes"
    expect: {refunds: [{amount: "3.99", status: paid}, {amount: "5.49", status: paid}]}

  - name: r1-two-03
    policy: food_delivery
    orders:
      - {number: "74356", merchant: "Sagar Ratna Express", placed_at: -82, promised_at: -44, delivered_at: -46, delivery_fee: "1.99",
         lines: [{name: "Palak Paneer", unit_price: "9.60"}, {name: "Missi Roti", unit_price: "2.10", quantity: 2}, {name: "Gajar Halwa", unit_price: "4.40", missing: 1}]}
    steps:
      - say: "@DabbaNow halwa missing and instead of palak paneer they sent chana masala. Two mistakes in one small order, and your executive says only one complaint per order is allowed. Who makes these rules? Useless"
      - say: "yes for the paneer also"
    expect: {refunds: [{amount: "4.40", status: paid}, {amount: "9.60", status: paid}]}

  - name: r1-two-04
    policy: food_delivery
    orders:
      - {number: "74493", merchant: "Noodle Bar 88", placed_at: -88, promised_at: -50, delivered_at: -53, delivery_fee: "2.99",
         payments: [{amount: "21.99"}, {amount: "21.99"}],
         lines: [{name: "Spicy Miso Ramen", unit_price: "14.25"}, {name: "Pork Bun", unit_price: "4.75"}]}
    steps:
      - say: "Let's see. They billed my card twice, the pork bun was hard as a rock, and the help chat timed out on me while I was typing. Impressive, honestly. Can't believe I pay a subscription for this."
      - say: "yes refund the bun too"
    expect: {refunds: [{amount: "21.99", status: paid}, {amount: "4.75", status: paid}]}

  - name: r1-two-05
    policy: food_delivery
    orders:
      - {number: "74630", merchant: "Wok Of Bengal", placed_at: -98, promised_at: -60, delivered_at: -20, delivery_fee: "2.29",
         lines: [{name: "Chilli Chicken", unit_price: "9.30"}, {name: "Veg Chowmein", unit_price: "6.90"}, {name: "Spring Roll", unit_price: "4.60"}]}
    steps:
      - say: "40 mins delay and after all that wrong item is delivered. Hats off @KhanaCares. Nobody from your side has bothered to even apologise, only notifications for offers are coming nonstop"
      - say: "chowmein, they sent plain rice"
      - say: "ok do it"
    expect: {refunds: [{amount: "2.29", status: paid}, {amount: "6.90", status: paid}]}

  - name: r1-two-06
    policy: food_delivery
    orders:
      - {number: "74767", merchant: "Smokehouse 51", placed_at: -60, promised_at: -22, delivered_at: -27, delivery_fee: "4.99",
         lines: [{name: "Half Rack Ribs", unit_price: "17.50"}, {name: "Collard Greens", unit_price: "4.25"}, {name: "Peach Cobbler", unit_price: "5.75", missing: 1}]}
    steps:
      - say: "No cobbler in the bag and the greens were ice cold. For what they tack on in fees I could've bought groceries for two days. Got auto-denied when I reported it, like always. Do yourself a favor and cook."
      - say: "yes on the greens"
    expect: {refunds: [{amount: "5.75", status: paid}, {amount: "4.25", status: paid}]}
