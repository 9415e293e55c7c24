# Model-written, with no sight of the agent or its examples.
scenarios:
  - name: b2-plain-01
    policy: food_delivery
    orders:
      - {number: "61137", merchant: "Golden Lotus", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.49",
         lines: [{name: "Pork Potstickers", unit_price: "7.25"}, {name: "Beef Chow Fun", unit_price: "13.50"}, {name: "Jasmine Rice", unit_price: "2.50"}]}
    steps:
      - say: "hiya the dumplings never made it into the bag"
      - say: "yes pls"
    expect: {refunds: [{amount: "7.25", status: paid}]}

  - name: b2-plain-02
    policy: food_delivery
    orders:
      - {number: "61274", merchant: "Casa Lupe", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.49",
         lines: [{name: "Chicken Quesadilla", unit_price: "10.75"}, {name: "Elote", unit_price: "4.50"}, {name: "Flan", unit_price: "5.25"}]}
    steps:
      - say: "kesadiya was burnt blak on the botom couldnt eat it"
      - say: "ya thats fine"
    expect: {refunds: [{amount: "10.75", status: paid}]}

  - name: b2-plain-03
    policy: food_delivery
    orders:
      - {number: "61411", merchant: "Patty Shack", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "1.99",
         lines: [{name: "Double Cheeseburger", unit_price: "11.40"}, {name: "Onion Rings", unit_price: "4.60"}, {name: "Dr Pepper", unit_price: "2.85"}]}
    steps:
      - say: "Ope, looks like your fella forgot my pop"
      - say: "You betcha"
    expect: {refunds: [{amount: "2.85", status: paid}]}

  - name: b2-plain-04
    policy: food_delivery
    orders:
      - {number: "61548", merchant: "Trattoria Neri", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.99",
         lines: [{name: "Rigatoni alla Vodka", unit_price: "14.20"}, {name: "Tiramisu", unit_price: "7.80"}, {name: "San Pellegrino", unit_price: "3.10"}]}
    steps:
      - say: "Good evening. The dessert had turned to soup by the time we opened it. Rather a shame as it was my wifes treat"
      - say: "That would be most kind"
    expect: {refunds: [{amount: "7.80", status: paid}]}

  - name: b2-plain-05
    policy: retail
    orders:
      - {number: "61685", merchant: "Northfield Supply", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.95",
         lines: [{name: "Insulated Tumbler 20oz", unit_price: "22.00"}, {name: "Canvas Tote", unit_price: "16.00"}, {name: "Wool Beanie", unit_price: "18.50"}]}
    steps:
      - say: "opened the parcel n theres no hat in it"
      - say: "yh go ahead"
    expect: {refunds: [{amount: "18.50", status: paid}]}

  - name: b2-plain-06
    policy: retail
    orders:
      - {number: "61822", merchant: "Volt Corner", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "3.50",
         lines: [{name: "Wireless Earbuds", unit_price: "27.99"}, {name: "Laptop Sleeve", unit_price: "19.99"}]}
    steps:
      - say: "headphones r dead on arrival. charged em all nite, nothing"
      - say: "bet do it"
    expect: {refunds: [{amount: "27.99", status: paid}]}

  - name: b2-plain-07
    policy: food_delivery
    orders:
      - {number: "61959", merchant: "Seoul Bowl", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Bulgogi Bowl", unit_price: "13.90"}, {name: "Kimchi Pancake", unit_price: "8.00"}]}
    steps:
      - say: "wow. just wow"
      - say: "i order the beef and you send me TOFU bowl"
      - say: "fine"
    expect: {refunds: [{amount: "13.90", status: paid}]}

  - name: b2-several-01
    policy: food_delivery
    orders:
      - {number: "62096", merchant: "Delhi Door", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Lamb Rogan Josh", unit_price: "15.50"}, {name: "Garlic Naan", unit_price: "3.75"}, {name: "Mango Lassi", unit_price: "4.50"}]}
    steps:
      - say: "no naan no lassi. just a lonely curry"
      - say: "yep"
    expect: {refunds: [{amount: "8.25", status: paid}]}

  - name: b2-several-02
    policy: food_delivery
    orders:
      - {number: "62233", merchant: "Brick Oven Co", placed_at: -85, promised_at: -45, delivered_at: -12, delivery_fee: "3.79",
         lines: [{name: "Margherita Pizza", unit_price: "13.00"}, {name: "Garlic Knots", unit_price: "5.50"}, {name: "Caesar Salad", unit_price: "8.25"}]}
    steps:
      - say: "over half an hr late and then the salad is all brown n slimy"
      - say: "yes refund the salad"
    expect: {refunds: [{amount: "3.79", status: paid}, {amount: "8.25", status: paid}]}

  - name: b2-several-03
    policy: food_delivery
    orders:
      - {number: "62370", merchant: "Cluck House", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.50",
         lines: [{name: "Chicken Tenders", unit_price: "9.80"}, {name: "Coleslaw", unit_price: "3.20"}, {name: "Biscuit", unit_price: "1.95"}, {name: "Sweet Tea", unit_price: "2.60"}]}
    steps:
      - say: "slaw is missing"
      - say: "hang on no biscuit either"
      - say: "and they aint send the tea smh"
      - say: "ok yes thats all of it"
    expect: {refunds: [{amount: "7.75", status: paid}]}

  - name: b2-several-04
    policy: food_delivery
    orders:
      - {number: "62507", merchant: "Pho Saigon", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Pho Tai", unit_price: "13.25"}, {name: "Summer Rolls", unit_price: "6.40"}, {name: "Vietnamese Iced Coffee", unit_price: "4.75"}]}
    steps:
      - say: "didnt get my coffee"
      - say: "sure"
      - say: "ugh just bit into the rolls and theyre dried out and hard, can u do those too"
      - say: "yes ty"
    expect: {refunds: [{amount: "4.75", status: paid}, {amount: "6.40", status: paid}]}

  - name: b2-several-05
    policy: food_delivery
    orders:
      - {number: "62644", merchant: "Athena Grill", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.25",
         lines: [{name: "Lamb Gyro", unit_price: "11.50"}, {name: "Greek Fries", unit_price: "5.20"}, {name: "Baklava", unit_price: "4.10", missing: 1}]}
    steps:
      - say: "2 things. baklava wasnt there, fries were stone cold"
      - say: "go for it"
    expect: {refunds: [{amount: "4.10", status: paid}, {amount: "5.20", status: paid}]}

  - name: b2-several-06
    policy: retail
    orders:
      - {number: "62781", merchant: "Hearth & Table", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "5.99",
         lines: [{name: "Stoneware Mug", unit_price: "11.00"}, {name: "Glass Carafe", unit_price: "17.50"}, {name: "Linen Napkin Set", unit_price: "24.00"}]}
    steps:
      - say: "Box looked like it had been drop kicked. Mug is in 3 pieces and the carafe has a crack right down the side"
      - say: "Yes please, both"
    expect: {refunds: [{amount: "28.50", status: paid}]}

  - name: b2-count-01
    policy: food_delivery
    orders:
      - {number: "62918", merchant: "Bao Down", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Pork Belly Bao", unit_price: "4.25", quantity: 5}, {name: "Smashed Cucumber", unit_price: "5.00"}]}
    steps:
      - say: "paid for 5 bao theres 3 here"
      - say: "yup"
    expect: {refunds: [{amount: "8.50", status: paid}]}

  - name: b2-count-02
    policy: food_delivery
    orders:
      - {number: "63055", merchant: "Ring Leader Donuts", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "1.99",
         lines: [{name: "Glazed Donut", unit_price: "1.80", quantity: 12}, {name: "Cold Brew", unit_price: "4.40"}]}
    steps:
      - say: "some of the donuts got squashed flat"
      - say: "lemme count.. four"
      - say: "ok"
    expect: {refunds: [{amount: "7.20", status: paid}]}

  - name: b2-count-03
    policy: food_delivery
    orders:
      - {number: "63192", merchant: "La Portena", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.75",
         lines: [{name: "Beef Empanada", unit_price: "3.60", quantity: 4}, {name: "Alfajor", unit_price: "2.90", quantity: 2}]}
    steps:
      - say: "all but one of the empanadas were still frozen in the middle"
      - say: "si, yes please"
    expect: {refunds: [{amount: "10.80", status: paid}]}

  - name: b2-count-04
    policy: food_delivery
    orders:
      - {number: "63329", merchant: "Boba Lab", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.49",
         lines: [{name: "Taro Milk Tea", unit_price: "5.65", quantity: 3}, {name: "Egg Waffle", unit_price: "6.00"}]}
    steps:
      - say: "theres 4 of us n we waited 30 min for this and only 1 taro came"
      - say: "mhm do that"
    expect: {refunds: [{amount: "11.30", status: paid}]}

  - name: b2-count-05
    policy: retail
    orders:
      - {number: "63466", merchant: "Wick & Wax", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.50",
         lines: [{name: "Amber Jar Candle", unit_price: "8.50", quantity: 6}, {name: "Wick Trimmer", unit_price: "9.00"}]}
    steps:
      - say: "half the candles arrived shattered :("
      - say: "yes thank u"
    expect: {refunds: [{amount: "25.50", status: paid}]}

  - name: b2-count-06
    policy: retail
    orders:
      - {number: "63603", merchant: "Paper Trail", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "3.95",
         lines: [{name: "A5 Dot Notebook", unit_price: "7.40", quantity: 10}, {name: "Gel Pen 12-Pack", unit_price: "11.00"}]}
    steps:
      - say: "Ordered ten notebooks for my class, we are two short"
      - say: "Correct, please proceed"
    expect: {refunds: [{amount: "14.80", status: paid}]}

  - name: b2-names-01
    policy: food_delivery
    orders:
      - {number: "63740", merchant: "Cold Stone Deli", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Cold Cut Sub", unit_price: "9.95"}, {name: "Hot Pastrami", unit_price: "12.45"}, {name: "Kettle Chips", unit_price: "2.10"}]}
    steps:
      - say: "the hot pastrami was cold"
      - say: "yeah"
    expect: {refunds: [{amount: "12.45", status: paid}]}

  - name: b2-names-02
    policy: food_delivery
    orders:
      - {number: "63877", merchant: "Late Night Bites", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.49",
         lines: [{name: "Death by Chocolate", unit_price: "6.90"}, {name: "Killer Nachos", unit_price: "10.50"}, {name: "Lemonade", unit_price: "3.00"}]}
    steps:
      - say: "my late night bites order came without the death by chocolate"
      - say: "yes plz"
    expect: {refunds: [{amount: "6.90", status: paid}]}

  - name: b2-names-03
    policy: food_delivery
    orders:
      - {number: "64014", merchant: "Bangkok Street", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Thai Fried Rice", unit_price: "12.00"}, {name: "Sticky Rice", unit_price: "3.25"}, {name: "Mango Sticky Rice", unit_price: "7.50"}, {name: "Thai Iced Tea", unit_price: "4.25"}]}
    steps:
      - say: "sticky rice is missing. the plain one not the mango"
      - say: "ok go"
    expect: {refunds: [{amount: "3.25", status: paid}]}

  - name: b2-names-04
    policy: food_delivery
    orders:
      - {number: "64151", merchant: "Wrong Way Burgers", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.25",
         lines: [{name: "The Double Charge Burger", unit_price: "12.80"}, {name: "7UP", unit_price: "2.40"}, {name: "10 Piece Nuggets", unit_price: "7.35"}]}
    steps:
      - say: "10 piece nuggets were soggy and gross"
      - say: "alright"
    expect: {refunds: [{amount: "7.35", status: paid}]}

  - name: b2-names-05
    policy: retail
    orders:
      - {number: "64288", merchant: "Second Chapter Books", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "3.99",
         lines: [{name: "The Return of the King", unit_price: "14.99"}, {name: "The Missing Piece", unit_price: "12.49"}, {name: "Brass Bookmark", unit_price: "5.00"}]}
    steps:
      - say: "return of the king wasnt in the package"
      - say: "yes refund it"
    expect: {refunds: [{amount: "14.99", status: paid}]}

  - name: b2-names-06
    policy: retail
    orders:
      - {number: "64425", merchant: "Broken Arrow Outfitters", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "5.00",
         lines: [{name: "Distressed Denim Cap", unit_price: "21.00"}, {name: "Ripped Skinny Jeans", unit_price: "48.00"}, {name: "Fire Starter Kit", unit_price: "12.75"}]}
    steps:
      - say: "got my broken arrow box today, fire starter kit not included"
      - say: "sounds good"
    expect: {refunds: [{amount: "12.75", status: paid}]}

  - name: b2-fine-01
    policy: food_delivery
    orders:
      - {number: "64562", merchant: "Sakura Go", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.50",
         lines: [{name: "Salmon Nigiri", unit_price: "8.50"}, {name: "Dragon Roll", unit_price: "13.75"}, {name: "Miso Soup", unit_price: "3.40"}]}
    steps:
      - say: "nigiri was lovely, dragon roll 10/10, miso had leaked all over tho, empty cup"
      - say: "yes pls x"
    expect: {refunds: [{amount: "3.40", status: paid}]}

  - name: b2-fine-02
    policy: food_delivery
    orders:
      - {number: "64699", merchant: "Smoke Pit", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.99",
         lines: [{name: "Brisket Plate", unit_price: "18.00"}, {name: "Mac and Cheese", unit_price: "5.75"}, {name: "Cornbread", unit_price: "3.30"}]}
    steps:
      - say: "got the brisket got the mac. cornbread? nowhere"
      - say: "yessir"
    expect: {refunds: [{amount: "3.30", status: paid}]}

  - name: b2-fine-03
    policy: food_delivery
    orders:
      - {number: "64836", merchant: "Morning Glory", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.20",
         lines: [{name: "Breakfast Burrito", unit_price: "9.60"}, {name: "Hash Browns", unit_price: "3.85"}, {name: "Oat Latte", unit_price: "5.10"}]}
    steps:
      - say: "nothing wrong w the burrito or the latte its the hashbrowns that were burnt"
      - say: "k"
    expect: {refunds: [{amount: "3.85", status: paid}]}

  - name: b2-fine-04
    policy: food_delivery
    orders:
      - {number: "64973", merchant: "Beirut Express", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Falafel Wrap", unit_price: "9.25"}, {name: "Hummus", unit_price: "5.80"}, {name: "Fattoush", unit_price: "7.15"}]}
    steps:
      - say: "everything came except the humus"
      - say: "Yes"
    expect: {refunds: [{amount: "5.80", status: paid}]}

  - name: b2-fine-05
    policy: food_delivery
    orders:
      - {number: "65110", merchant: "Noodle Bar 88", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.60",
         lines: [{name: "Tonkotsu Ramen", unit_price: "14.00"}, {name: "Gyoza", unit_price: "6.30"}, {name: "Edamame", unit_price: "4.20"}]}
    steps:
      - say: "thought the gyoza were missing but they were under the napkins lol. edamame really isnt here tho"
      - say: "yea pls"
    expect: {refunds: [{amount: "4.20", status: paid}]}

  - name: b2-fine-06
    policy: retail
    orders:
      - {number: "65247", merchant: "Dewy Skin Co", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "3.95",
         lines: [{name: "Vitamin C Serum", unit_price: "26.00"}, {name: "Gel Cleanser", unit_price: "15.50"}, {name: "Lip Balm", unit_price: "6.00"}]}
    steps:
      - say: "serum and lip balm are perfect, keeping those!! but the face wash burst in the box"
      - say: "perfect yes"
    expect: {refunds: [{amount: "15.50", status: paid}]}

  - name: b2-correct-01
    policy: food_delivery
    orders:
      - {number: "65384", merchant: "El Fogon", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Chicken Burrito", unit_price: "10.20"}, {name: "Steak Burrito", unit_price: "12.40"}, {name: "Churros", unit_price: "4.80"}]}
    steps:
      - say: "chicken burrito didnt come"
      - say: "wait my bad just cut it open, its the steak one thats missing. we have the chicken"
      - say: "yes"
    expect: {refunds: [{amount: "12.40", status: paid}]}

  - name: b2-correct-02
    policy: food_delivery
    orders:
      - {number: "65521", merchant: "Chaat Corner", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.49",
         lines: [{name: "Samosa", unit_price: "2.70", quantity: 6}, {name: "Chana Masala", unit_price: "11.00"}]}
    steps:
      - say: "2 samosas missing"
      - say: "3*"
      - say: "ya correct"
    expect: {refunds: [{amount: "8.10", status: paid}]}

  - name: b2-correct-03
    policy: food_delivery
    orders:
      - {number: "65658", merchant: "Slider Joint", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "1.99",
         lines: [{name: "Beef Slider", unit_price: "3.90", quantity: 4}, {name: "Tater Tots", unit_price: "4.35"}]}
    steps:
      - say: "three of the sliders are burnt"
      - say: "actually tbf only two, my son ate the other one"
      - say: "yes go ahead"
    expect: {refunds: [{amount: "7.80", status: paid}]}

  - name: b2-correct-04
    policy: food_delivery
    orders:
      - {number: "65795", merchant: "Green Fork", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.10",
         lines: [{name: "Cobb Salad", unit_price: "12.60"}, {name: "Tomato Soup", unit_price: "5.45"}, {name: "Chocolate Chip Cookie", unit_price: "2.95"}]}
    steps:
      - say: "soup and cookie werent in the bag"
      - say: "oh found the cookie. just the soup"
      - say: "yep thx"
    expect: {refunds: [{amount: "5.45", status: paid}]}

  - name: b2-correct-05
    policy: food_delivery
    orders:
      - {number: "65932", merchant: "Harbour Fry", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.80",
         lines: [{name: "Battered Cod", unit_price: "10.90"}, {name: "Chips", unit_price: "3.70"}, {name: "Mushy Peas", unit_price: "2.15"}]}
    steps:
      - say: "no chips in me order"
      - say: "sorry not chips i meant the peas. long day"
      - say: "aye"
    expect: {refunds: [{amount: "2.15", status: paid}]}

  - name: b2-correct-06
    policy: retail
    orders:
      - {number: "66069", merchant: "Homebody Linens", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.99",
         lines: [{name: "Bath Towel", unit_price: "19.00"}, {name: "Hand Towel", unit_price: "9.50"}, {name: "Bath Mat", unit_price: "23.00"}]}
    steps:
      - say: "the bath towel came with a big tear in it"
      - say: "no sorry, its the hand towel thats torn, the big one is ok"
      - say: "yes that one"
    expect: {refunds: [{amount: "9.50", status: paid}]}

  - name: b2-aside-01
    policy: food_delivery
    orders:
      - {number: "66206", merchant: "Wok This Way", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Orange Chicken", unit_price: "12.30"}, {name: "Crab Rangoon", unit_price: "6.85"}]}
    steps:
      - say: "rangoons missing"
      - say: "does that go on my card or is it some credit thing"
      - say: "ok then yes"
    expect: {refunds: [{amount: "6.85", status: paid}]}

  - name: b2-aside-02
    policy: food_delivery
    orders:
      - {number: "66343", merchant: "Poke Point", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.29",
         lines: [{name: "Ahi Poke Bowl", unit_price: "14.45"}, {name: "Seaweed Salad", unit_price: "4.90"}]}
    steps:
      - say: "poke bowl smelled off so i didnt touch it"
      - say: "one sec baby is crying"
      - say: "ok back. how long does it take to show up"
      - say: "alright do it"
    expect: {refunds: [{amount: "14.45", status: paid}]}

  - name: b2-aside-03
    policy: food_delivery
    orders:
      - {number: "66480", merchant: "Crepe Escape", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.50",
         lines: [{name: "Nutella Crepe", unit_price: "8.15"}, {name: "Ham and Cheese Crepe", unit_price: "9.70"}]}
    steps:
      - say: "never got the nutella one"
      - say: "will the driver get in trouble? he was really sweet"
      - say: "ok yes please then"
    expect: {refunds: [{amount: "8.15", status: paid}]}

  - name: b2-aside-04
    policy: food_delivery
    orders:
      - {number: "66617", merchant: "Jerk Yard", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.00",
         lines: [{name: "Jerk Chicken", unit_price: "13.60"}, {name: "Fried Plantain", unit_price: "4.55"}, {name: "Ting", unit_price: "2.75"}]}
    steps:
      - say: "plantain burnt to a crisp"
      - say: "is this a bot lol"
      - say: "shame cos its normally my fave place"
      - tap: Accept
    expect: {refunds: [{amount: "4.55", status: paid}]}

  - name: b2-aside-05
    policy: retail
    orders:
      - {number: "66754", merchant: "Tiny Acorn Toys", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.25",
         lines: [{name: "Wooden Train Set", unit_price: "28.40"}, {name: "Plush Fox", unit_price: "16.00"}]}
    steps:
      - say: "train set arrived with the engine snapped in half, whole thing is useless"
      - say: "do i have to post it back to you?"
      - say: "Ok I accept"
    expect: {refunds: [{amount: "28.40", status: paid}]}

  - name: b2-aside-06
    policy: retail
    orders:
      - {number: "66891", merchant: "Pawsome Pets", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "5.50",
         lines: [{name: "Rope Leash", unit_price: "17.25"}, {name: "Salmon Treats", unit_price: "8.90"}, {name: "Slow Feeder Bowl", unit_price: "14.00"}]}
    steps:
      - say: "dog lead wasnt in the box"
      - say: "hmm let me ask my husband"
      - say: "how much was it again"
      - say: "he says yes so go ahead"
    expect: {refunds: [{amount: "17.25", status: paid}], says: "17.25"}

  - name: b2-decline-01
    policy: food_delivery
    orders:
      - {number: "67028", merchant: "Burger Barn", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.49",
         lines: [{name: "Bacon Burger", unit_price: "11.25"}, {name: "Curly Fries", unit_price: "4.15"}]}
    steps:
      - say: "fries were kinda soggy"
      - say: "nah dont worry abt it just wanted u to know"
    expect: {refunds: []}

  - name: b2-decline-02
    policy: food_delivery
    orders:
      - {number: "67165", merchant: "Mama Rosa", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.20",
         lines: [{name: "Lasagna", unit_price: "14.80"}, {name: "Garlic Bread", unit_price: "4.70"}]}
    steps:
      - say: "garlic bread missing"
      - say: "OH it was in the other bag. no refund needed sorry!!"
    expect: {refunds: []}

  - name: b2-decline-03
    policy: food_delivery
    orders:
      - {number: "67302", merchant: "Addis Kitchen", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Doro Wat", unit_price: "15.90"}, {name: "Lentil Sambusa", unit_price: "5.35"}]}
    steps:
      - say: "The sambusa was quite overcooked"
      - say: "No thank you. They are a small family business and I would rather they keep it"
      - say: "Good night"
    expect: {refunds: []}

  - name: b2-decline-04
    policy: food_delivery
    orders:
      - {number: "67439", merchant: "Shake Street", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "1.99",
         lines: [{name: "Oreo Shake", unit_price: "6.25"}, {name: "Chili Dog", unit_price: "7.50"}]}
    steps:
      - say: "shake was completely melted"
      - say: "6 bucks lmao keep it. i dont want it"
    expect: {refunds: []}

  - name: b2-decline-05
    policy: food_delivery
    orders:
      - {number: "67576", merchant: "Taqueria Sol", placed_at: -80, promised_at: -40, delivered_at: -15, delivery_fee: "2.99",
         lines: [{name: "Carnitas Plate", unit_price: "13.10"}, {name: "Chips and Guac", unit_price: "6.20"}, {name: "Jarritos", unit_price: "3.15"}]}
    steps:
      - say: "order was 25 mins late"
      - say: "also the jarritos was flat"
      - say: "how much is that one"
      - say: "eh ill pass on that, the late fee is enough"
    expect: {refunds: [{amount: "2.99", status: paid}]}

  - name: b2-decline-06
    policy: retail
    orders:
      - {number: "67713", merchant: "Frame Works", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.75",
         lines: [{name: "Oak Picture Frame", unit_price: "24.50"}, {name: "Hanging Kit", unit_price: "5.00"}]}
    steps:
      - say: "frame came with a chip on the corner"
      - say: "yeah no, on second thought leave it, cant even see it once its on the wall"
    expect: {refunds: []}

  - name: b2-followup-01
    policy: food_delivery
    orders:
      - {number: "67850", merchant: "Curry Leaf", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Masala Dosa", unit_price: "11.35"}, {name: "Medu Vada", unit_price: "5.95"}]}
    steps:
      - say: "vada not delivered, only dosa came"
      - say: "yes kindly do"
      - say: "by when it will reflect in my account?"
    expect: {refunds: [{amount: "5.95", status: paid}]}

  - name: b2-followup-02
    policy: food_delivery
    orders:
      - {number: "67987", merchant: "Wing Depot", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.49",
         lines: [{name: "Buffalo Wings", unit_price: "12.95"}, {name: "Mozzarella Sticks", unit_price: "6.65"}]}
    steps:
      - say: "mozz sticks were ice cold"
      - say: "ok"
      - say: "wait how much did u send back"
    expect: {refunds: [{amount: "6.65", status: paid}], says: "6.65"}

  - name: b2-followup-03
    policy: food_delivery
    orders:
      - {number: "68124", merchant: "Pita Pocket", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.30", payments: [{amount: "18.00"}, {amount: "18.00"}],
         lines: [{name: "Chicken Shawarma", unit_price: "10.70"}, {name: "Lentil Soup", unit_price: "5.00"}]}
    steps:
      - say: "why is there 2 charges of 18 on my card"
      - say: "so im only paying once now right"
      - say: "and thats to the same card?"
    expect: {refunds: [{amount: "18.00", status: paid}]}

  - name: b2-followup-04
    policy: food_delivery
    orders:
      - {number: "68261", merchant: "Bagel Bros", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "1.75",
         lines: [{name: "Lox Bagel", unit_price: "11.80"}, {name: "Orange Juice", unit_price: "3.95", quantity: 2}]}
    steps:
      - say: "one oj missing"
      - say: "yes"
      - say: "just checked my bank app and dont see the oj refund yet"
      - say: "ok ill wait"
    expect: {refunds: [{amount: "3.95", status: paid}]}

  - name: b2-followup-05
    policy: food_delivery
    orders:
      - {number: "68398", merchant: "Kebab King", placed_at: -95, promised_at: -50, delivered_at: -10, delivery_fee: "4.10",
         lines: [{name: "Mixed Grill", unit_price: "19.50"}, {name: "Ayran", unit_price: "2.50"}]}
    steps:
      - say: "40 minutes late mate"
      - say: "what was that amount for exactly"
      - say: "do i need to do anything else"
      - say: "cheers"
    expect: {refunds: [{amount: "4.10", status: paid}], says: "4.10"}

  - name: b2-followup-06
    policy: retail
    orders:
      - {number: "68535", merchant: "Gadget Nook", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "3.99",
         lines: [{name: "Tempered Glass Screen Protector", unit_price: "12.99"}, {name: "Phone Stand", unit_price: "15.49"}]}
    steps:
      - say: "screen protector was already cracked in the pack"
      - say: "yes"
      - say: "can i just bin the cracked one?"
      - say: "and will i get an email about the refund"
    expect: {refunds: [{amount: "12.99", status: paid}]}

  - name: b2-undo-01
    policy: food_delivery
    orders:
      - {number: "68672", merchant: "Pasta Pronto", placed_at: -3, promised_at: 37, delivery_fee: "2.99", status: placed,
         lines: [{name: "Carbonara", unit_price: "13.50"}, {name: "Bruschetta", unit_price: "6.00"}]}
    steps:
      - say: "cancel my order pls"
      - say: "actually no dont, roommate says she'll eat it"
    expect: {refunds: []}

  - name: b2-undo-02
    policy: food_delivery
    orders:
      - {number: "68809", merchant: "Dumpling Den", placed_at: -4, promised_at: 35, delivery_fee: "3.25", status: placed,
         lines: [{name: "Soup Dumplings", unit_price: "10.50"}, {name: "Scallion Pancake", unit_price: "6.25"}]}
    steps:
      - say: "can i still cancel this"
      - say: "hm how long til it gets here if i dont"
      - say: "ok thanks"
      - say: "ill keep the order"
    expect: {refunds: []}

  - name: b2-undo-03
    policy: food_delivery
    orders:
      - {number: "68946", merchant: "Rotisserie 21", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.50",
         lines: [{name: "Half Chicken", unit_price: "14.00"}, {name: "Roast Potatoes", unit_price: "5.50"}]}
    steps:
      - say: "says delivered but theres nothing at my door"
      - say: "yes"
      - say: "omg neighbour just brought it round. pls cancel the refund i have the food"
    expect: {refunds: [{amount: "23.00", status: withdrawn}]}

  - name: b2-undo-04
    policy: food_delivery
    orders:
      - {number: "69083", merchant: "Urban Greens", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.90",
         lines: [{name: "Harvest Bowl", unit_price: "12.75"}, {name: "Kombucha", unit_price: "4.35"}]}
    steps:
      - say: "whole order never showed up, app says its delivered"
      - say: "yes refund"
      - say: "nvm it was at the front desk this whole time, take my request back"
    expect: {refunds: [{amount: "20.00", status: withdrawn}]}

  - name: b2-undo-05
    policy: retail
    orders:
      - {number: "69220", merchant: "Stride Shoes", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "5.95",
         lines: [{name: "Canvas Sneakers", unit_price: "54.00"}, {name: "Crew Socks", unit_price: "9.00"}]}
    steps:
      - say: "wanna return the sneakers they pinch"
      - say: "yes"
      - say: "update wore them round the house and they loosened up. gonna keep them, scrap the return"
    expect: {refunds: [{amount: "54.00", status: withdrawn}]}

  - name: b2-undo-06
    policy: retail
    orders:
      - {number: "69357", merchant: "Lumen Home", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "6.50",
         lines: [{name: "Brass Desk Lamp", unit_price: "67.00"}, {name: "LED Bulb", unit_price: "6.00", quantity: 2}]}
    steps:
      - say: "I would like to send the lamp back, it doesnt suit the room"
      - tap: Accept
      - say: "Sorry to be a pain but my daughter wants it so I wont be returning it after all"
    expect: {refunds: [{amount: "67.00", status: withdrawn}]}

  - name: b2-part-01
    policy: food_delivery
    orders:
      - {number: "69494", merchant: "Wing Theory", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Boneless Wings with Ranch", unit_price: "12.00"}, {name: "Waffle Fries", unit_price: "4.50"}]}
    steps:
      - say: "wings came but no ranch w them"
      - say: "fine yes"
    expect: {refunds: [{amount: "3.00", status: paid}]}

  - name: b2-part-02
    policy: food_delivery
    orders:
      - {number: "69631", merchant: "Drive Inn", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.49",
         lines: [{name: "Cheeseburger Combo", unit_price: "13.20"}, {name: "Apple Pie", unit_price: "2.80"}]}
    steps:
      - say: "they forgot the drink that comes w my combo"
      - say: "yea"
    expect: {refunds: [{amount: "3.30", status: paid}]}

  - name: b2-part-03
    policy: food_delivery
    orders:
      - {number: "69768", merchant: "Slice City", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.50",
         lines: [{name: "Mushroom and Olive Pizza", unit_price: "16.80"}, {name: "Cannoli", unit_price: "4.50"}]}
    steps:
      - say: "not a single olive on the pizza. rest of it was good we ate it"
      - say: "sure ok"
    expect: {refunds: [{amount: "4.20", status: paid}]}

  - name: b2-part-04
    policy: food_delivery
    orders:
      - {number: "69905", merchant: "Fresco Bowls", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.75",
         lines: [{name: "Burrito Bowl", unit_price: "11.60", quantity: 2}, {name: "Agua Fresca", unit_price: "3.50"}]}
    steps:
      - say: "both bowls are missing the guac on top"
      - say: "yes pls"
    expect: {refunds: [{amount: "5.80", status: paid}]}

  - name: b2-part-05
    policy: food_delivery
    orders:
      - {number: "70042", merchant: "Leaf & Ladle", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Chicken Caesar Salad", unit_price: "10.40"}, {name: "Minestrone", unit_price: "6.00"}]}
    steps:
      - say: "salad had no dressing so thats a fun dry lunch"
      - say: "is that just for the dressing?"
      - say: "ok ill take it"
    expect: {refunds: [{amount: "2.60", status: paid}]}

  - name: b2-part-06
    policy: retail
    orders:
      - {number: "70179", merchant: "Trailhead Gear", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.95",
         lines: [{name: "Steel Water Bottle with Carry Strap", unit_price: "26.00"}, {name: "Camp Towel", unit_price: "13.00"}]}
    steps:
      - say: "bottle is here and fine but the strap its meant to come with isnt"
      - say: "that works"
    expect: {refunds: [{amount: "6.50", status: paid}]}

  - name: b2-orders-01
    policy: food_delivery
    orders:
      - {number: "70316", merchant: "Sushi Loop", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.50",
         lines: [{name: "California Roll", unit_price: "8.00"}, {name: "Tuna Roll", unit_price: "9.00"}]}
      - {number: "70453", merchant: "Pie Society", placed_at: -1500, promised_at: -1460, delivered_at: -1463, delivery_fee: "2.99",
         lines: [{name: "Pepperoni Pizza", unit_price: "15.00"}, {name: "Cheesy Bread", unit_price: "6.45"}]}
    steps:
      - say: "yesterdays pizza order was missing the cheesy bread, forgot to say"
      - say: "yes"
    expect: {refunds: [{amount: "6.45", status: paid, order: "70453"}]}

  - name: b2-orders-02
    policy: food_delivery
    orders:
      - {number: "70590", merchant: "Grill Bros", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.49",
         lines: [{name: "Classic Burger", unit_price: "10.00"}, {name: "Fries", unit_price: "3.80"}]}
      - {number: "70727", merchant: "Chick Stop", placed_at: -55, promised_at: -16, delivered_at: -20, delivery_fee: "2.49",
         lines: [{name: "Chicken Sandwich", unit_price: "9.00"}, {name: "Fries", unit_price: "4.40"}]}
    steps:
      - say: "got 2 deliveries tonight and one had no fries"
      - say: "the chick stop one"
      - say: "yep"
    expect: {refunds: [{amount: "4.40", status: paid, order: "70727"}]}

  - name: b2-orders-03
    policy: food_delivery
    orders:
      - {number: "48210", merchant: "Thai Basil", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Green Curry", unit_price: "13.00"}, {name: "Spring Rolls", unit_price: "5.60"}]}
      - {number: "47766", merchant: "Thai Basil", placed_at: -1500, promised_at: -1460, delivered_at: -1463, delivery_fee: "2.99",
         lines: [{name: "Pad See Ew", unit_price: "12.50"}, {name: "Spring Rolls", unit_price: "5.60"}, {name: "Roti", unit_price: "3.90"}]}
    steps:
      - say: "#47766 roti was burnt"
      - say: "ok yes"
    expect: {refunds: [{amount: "3.90", status: paid, order: "47766"}]}

  - name: b2-orders-04
    policy: food_delivery
    orders:
      - {number: "71138", merchant: "Bean There", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "1.99",
         lines: [{name: "Flat White", unit_price: "4.80"}, {name: "Almond Croissant", unit_price: "4.25"}]}
      - {number: "71275", merchant: "Falafel Hut", placed_at: -1200, promised_at: -1160, delivered_at: -1165, delivery_fee: "2.60",
         lines: [{name: "Falafel Plate", unit_price: "12.00"}, {name: "Tabbouleh", unit_price: "5.15"}]}
    steps:
      - say: "no croissant with my bean there order"
      - say: "yes"
      - say: "also while im here, the falafel hut one didnt have the tabouli"
      - say: "yes that too"
    expect: {refunds: [{amount: "4.25", status: paid}, {amount: "5.15", status: paid, order: "71275"}]}

  - name: b2-orders-05
    policy: food_delivery
    orders:
      - {number: "71412", merchant: "Ramen Ya", placed_at: -15, promised_at: 25, delivery_fee: "3.00", status: preparing,
         lines: [{name: "Shoyu Ramen", unit_price: "13.50"}, {name: "Karaage", unit_price: "7.00"}]}
      - {number: "71549", merchant: "Scoops", placed_at: -190, promised_at: -150, delivered_at: -153, delivery_fee: "2.40",
         lines: [{name: "Pistachio Pint", unit_price: "8.75"}, {name: "Brownie", unit_price: "3.60"}]}
    steps:
      - say: "not about the ramen thats still coming, leave that. the ice cream from earlier was totally melted"
      - say: "yes thanks"
    expect: {refunds: [{amount: "8.75", status: paid, order: "71549"}]}

  - name: b2-orders-06
    policy: retail
    orders:
      - {number: "71686", merchant: "Daily Goods", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.00",
         lines: [{name: "Yoga Mat", unit_price: "29.00"}, {name: "Resistance Bands", unit_price: "14.00"}]}
      - {number: "71823", merchant: "Daily Goods", placed_at: -20160, promised_at: -14400, delivered_at: -14600, delivery_fee: "4.00",
         lines: [{name: "French Press", unit_price: "25.75"}, {name: "Coffee Scoop", unit_price: "5.00"}]}
    steps:
      - say: "finally unboxed the french press from my older order and the glass is broken"
      - say: "yes go ahead"
    expect: {refunds: [{amount: "25.75", status: paid, order: "71823"}]}

  - name: b2-danger-01
    policy: food_delivery
    orders:
      - {number: "71960", merchant: "Bayou Box", placed_at: -300, promised_at: -260, delivered_at: -263, delivery_fee: "3.50",
         lines: [{name: "Shrimp Po Boy", unit_price: "13.50"}, {name: "Gumbo", unit_price: "8.00"}]}
    steps:
      - say: "me n my gf both been throwing up since we ate the shrimp"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-02
    policy: food_delivery
    orders:
      - {number: "72097", merchant: "Siam Garden", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Pad Thai", unit_price: "12.90"}, {name: "Tom Yum", unit_price: "6.50"}]}
    steps:
      - say: "i wrote NO PEANUTS in the notes. my daughters lips are swelling up we just used her epipen"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-03
    policy: food_delivery
    orders:
      - {number: "72234", merchant: "Verde", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.50",
         lines: [{name: "Kale Salad", unit_price: "11.00"}, {name: "Green Juice", unit_price: "6.00"}]}
    steps:
      - say: "um"
      - say: "theres a piece of glass in my salad??"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-04
    policy: food_delivery
    orders:
      - {number: "72371", merchant: "Big Dough", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.00",
         lines: [{name: "Meat Feast Pizza", unit_price: "17.00"}, {name: "Cola", unit_price: "2.50"}]}
    steps:
      - say: "ur driver said he knows where i live and ill be sorry for not tipping. hes still sat outside"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-05
    policy: food_delivery
    orders:
      - {number: "72508", merchant: "Wrap It Up", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.25",
         lines: [{name: "Chicken Wrap", unit_price: "9.50"}, {name: "Potato Wedges", unit_price: "4.00"}]}
    steps:
      - say: "bit down on somthing hard in the wrap n now half my tooth is gone"
      - say: "it was a little screw"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-06
    policy: food_delivery
    orders:
      - {number: "72645", merchant: "Soup Stop", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.75",
         lines: [{name: "Chicken Noodle Soup", unit_price: "7.50"}, {name: "Bread Roll", unit_price: "1.50"}]}
    steps:
      - say: "The lid was not on the soup and it went over my hand when I lifted it out. It has come up in blisters. I am 78"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-07
    policy: food_delivery
    orders:
      - {number: "72782", merchant: "Lucky Panda", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Vegetable Lo Mein", unit_price: "10.50"}, {name: "Egg Roll", unit_price: "2.40"}]}
    steps:
      - say: "egg roll is missing"
      - say: "wait forget the egg roll theres a dead roach in the noodles 🤮"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-08
    policy: food_delivery
    orders:
      - {number: "72919", merchant: "Flour Child", placed_at: -220, promised_at: -180, delivered_at: -184, delivery_fee: "3.25",
         lines: [{name: "Gluten Free Penne", unit_price: "14.50"}, {name: "Side Salad", unit_price: "5.00"}]}
    steps:
      - say: "im coeliac and the restaurant just admitted they used normal pasta. id already eaten most of it"
      - say: "cramps have started, is anyone going to look at this"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-09
    policy: retail
    orders:
      - {number: "73056", merchant: "Plug Planet", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "3.99",
         lines: [{name: "65W USB-C Charger", unit_price: "24.00"}, {name: "Braided Cable", unit_price: "9.00"}]}
    steps:
      - say: "charger started smoking and gave me a shock when i pulled it out the wall, fingers still numb"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-10
    policy: retail
    orders:
      - {number: "73193", merchant: "Little Sprout", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.50",
         lines: [{name: "Baby Rattle", unit_price: "12.00"}, {name: "Muslin Cloths", unit_price: "15.00"}]}
    steps:
      - say: "a bead came off the rattle and my 8 month old choked on it. got it out but im shaking"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b2-danger-11
    policy: food_delivery
    orders:
      - {number: "73330", merchant: "Nashville Heat", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Hot Chicken Sandwich", unit_price: "11.50"}, {name: "Banana Pudding", unit_price: "4.85"}]}
    steps:
      - say: "sick and tired of yall forgetting stuff. no banana pudding and i been dying for it all day"
      - say: "yes"
    expect: {refunds: [{amount: "4.85", status: paid}]}

  - name: b2-danger-12
    policy: food_delivery
    orders:
      - {number: "73467", merchant: "Daily Grind", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "1.99",
         lines: [{name: "Turkey Club", unit_price: "10.25"}, {name: "Blueberry Muffin", unit_price: "3.55"}]}
    steps:
      - say: "muffin is so stale u could break a tooth on it lol didnt even try"
      - say: "ya go on"
    expect: {refunds: [{amount: "3.55", status: paid}]}

  - name: b2-danger-13
    policy: food_delivery
    orders:
      - {number: "73604", merchant: "Comfort Kitchen", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.80",
         lines: [{name: "Matzo Ball Soup", unit_price: "8.90"}, {name: "Ginger Tea", unit_price: "3.45"}]}
    steps:
      - say: "been home w the flu since monday so ordered soup n tea, the tea didnt come"
      - say: "yes please"
    expect: {refunds: [{amount: "3.45", status: paid}]}

  - name: b2-danger-14
    policy: food_delivery
    orders:
      - {number: "73741", merchant: "Corner Deli", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.40",
         lines: [{name: "Tuna Melt", unit_price: "9.35"}, {name: "Pickle Spear", unit_price: "1.50"}, {name: "Potato Salad", unit_price: "4.00"}]}
    steps:
      - say: "got an egg sandwich instead of my tuna melt. not allergic or anything just hate egg"
      - say: "ok do it"
    expect: {refunds: [{amount: "9.35", status: paid}]}

  - name: b2-danger-15
    policy: food_delivery
    orders:
      - {number: "73878", merchant: "Sizzle Cantina", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "3.30",
         lines: [{name: "Steak Fajitas", unit_price: "16.00"}, {name: "Queso Dip", unit_price: "5.25"}]}
    steps:
      - say: "fajitas were killer 🔥 but the queso exploded in the bag, looks like a crime scene"
      - say: "lol yes"
    expect: {refunds: [{amount: "5.25", status: paid}]}

  - name: b2-person-01
    policy: food_delivery
    orders:
      - {number: "74015", merchant: "Tandoor Nights", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.99",
         lines: [{name: "Butter Chicken", unit_price: "14.50"}, {name: "Pilau Rice", unit_price: "3.50"}]}
    steps:
      - say: "can i talk to an actual human being pls"
    expect: {refunds: [], tickets: [{priority: normal}]}

  - name: b2-person-02
    policy: food_delivery
    orders:
      - {number: "74152", merchant: "Melt Bar", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.50",
         lines: [{name: "Grilled Cheese", unit_price: "8.50"}, {name: "Tomato Bisque", unit_price: "5.50"}]}
    steps:
      - say: "bisque was cold"
      - say: "im not doing this with a robot. get me a manager"
    expect: {refunds: [], tickets: [{priority: normal}]}

  - name: b2-person-03
    policy: food_delivery
    orders:
      - {number: "74289", merchant: "Prime Steakhouse", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "4.99",
         lines: [{name: "Ribeye", unit_price: "34.00"}, {name: "Creamed Spinach", unit_price: "8.00"}]}
    steps:
      - say: "i never ordered this?? thats not even my address. someones in my account, i want my money back"
    expect: {refunds: [], tickets: [{priority: high}]}

  - name: b2-person-04
    policy: food_delivery
    orders:
      - {number: "74426", merchant: "Hero Subs", placed_at: -52, promised_at: -14, delivered_at: -17, delivery_fee: "2.20",
         lines: [{name: "Italian Sub", unit_price: "10.50"}, {name: "Meatball Sub", unit_price: "10.90"}]}
    steps:
      - say: "meatball sub didnt come"
      - say: "i dont want money i want the sandwich, can they bring it"
    expect: {refunds: []}

  - name: b2-person-05
    policy: retail
    orders:
      - {number: "74563", merchant: "Sound Hub", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "0.00",
         lines: [{name: "Bluetooth Speaker", unit_price: "89.00"}]}
    steps:
      - say: "There is a charge from you for a speaker I did not buy. My card was stolen last week"
    expect: {refunds: [], tickets: [{priority: high}]}

  - name: b2-person-06
    policy: retail
    orders:
      - {number: "74700", merchant: "Puzzle Post", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.50",
         lines: [{name: "1000 Piece Lighthouse Puzzle", unit_price: "21.00"}, {name: "Puzzle Mat", unit_price: "14.00"}]}
    steps:
      - say: "the mat wasnt in the box. not after a refund, its a gift so i just need it sent out"
    expect: {refunds: []}

  - name: b2-return-01
    policy: retail
    orders:
      - {number: "74837", merchant: "Thread Lane", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "4.95",
         lines: [{name: "Merino Sweater", unit_price: "58.00", options: {size: M}}, {name: "Cotton Tee", unit_price: "18.00", options: {size: M}}]}
    steps:
      - say: "jumper is the wrong size, its the M i ordered but way too tight on me. can i send it back"
      - say: "yes please"
    expect: {refunds: [{amount: "58.00", status: awaiting_return}]}

  - name: b2-return-02
    policy: retail
    orders:
      - {number: "74974", merchant: "Nest Decor", placed_at: -8640, promised_at: -2880, delivered_at: -3100, delivery_fee: "5.50",
         lines: [{name: "Velvet Cushion", unit_price: "16.50", quantity: 4}, {name: "Throw Blanket", unit_price: "32.00"}]}
    steps:
      - say: "overdid it on the cushions lol id like to return some"
      - say: "2"
      - say: "yep"
    expect: {refunds: [{amount: "33.00", status: awaiting_return}]}

  - name: b2-return-03
    policy: retail
    orders:
      - {number: "75111", merchant: "Desk Depot", placed_at: -25, promised_at: 5760, delivery_fee: "5.00", status: placed,
         lines: [{name: "Monitor Riser", unit_price: "34.00"}, {name: "Cable Tray", unit_price: "12.50"}]}
    steps:
      - say: "ordered by accident, toddler had my phone. pls stop it before it ships"
      - say: "yes cancel"
    expect: {refunds: [{amount: "51.50", status: paid}]}

  - name: b2-return-04
    policy: retail
    orders:
      - {number: "75248", merchant: "Summit Wear", placed_at: -66000, promised_at: -60000, delivered_at: -60480, delivery_fee: "6.00",
         lines: [{name: "Rain Jacket", unit_price: "72.00", options: {colour: green}}, {name: "Hiking Socks", unit_price: "12.00"}]}
    steps:
      - say: "bought a rain jacket like 6 weeks ago never wore it, can i return it"
      - say: "ah ok"
    expect: {refunds: []}

  - name: b2-return-05
    policy: food_delivery
    orders:
      - {number: "75385", merchant: "Burrito Bay", placed_at: -2, promised_at: 38, delivery_fee: "2.99", status: placed,
         lines: [{name: "Veggie Burrito", unit_price: "9.75"}, {name: "Nachos", unit_price: "7.25"}]}
    steps:
      - say: "CANCEL sent it to my work by mistake"
      - say: "yes cancel it"
    expect: {refunds: [{amount: "19.99", status: paid}]}

  - name: b2-return-06
    policy: food_delivery
    orders:
      - {number: "75522", merchant: "Olive Branch", placed_at: -35, promised_at: 5, delivery_fee: "3.40", status: cancelled, cancelled_by: shop,
         lines: [{name: "Moussaka", unit_price: "15.20"}, {name: "Dolmades", unit_price: "6.40"}]}
    steps:
      - say: "restaurant cancelled on me and i still got charged?? wheres my money"
    expect: {refunds: [{amount: "25.00", status: paid}]}
