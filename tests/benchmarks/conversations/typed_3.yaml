# Model-written, with no sight of the agent or its examples.
scenarios:
  - name: b3-plain-01
    policy: food_delivery
    orders:
      - {number: "61137", merchant: "Athena Grill", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Lamb Gyro", unit_price: "11.50"}, {name: "Spanakopita", unit_price: "6.75"}, {name: "Lemonade", unit_price: "3.25"}]}
    steps:
      - say: "hiya the spinach pastry thing never made it into the bag"
      - say: "yh that works"
    expect: {refunds: [{amount: "6.75", status: paid}]}

  - name: b3-plain-02
    policy: food_delivery
    orders:
      - {number: "61274", merchant: "Nonna Pia", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Fettuccine Alfredo", unit_price: "13.40"}, {name: "Bruschetta", unit_price: "7.00"}, {name: "Tiramisu", unit_price: "6.80"}]}
    steps:
      - say: "fetachini showed up ice cold n stuck together in one big lump"
      - say: "pls do"
    expect: {refunds: [{amount: "13.40", status: paid}]}

  - name: b3-plain-03
    policy: food_delivery
    orders:
      - {number: "61411", merchant: "Bird Box", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Nashville Hot Sandwich", unit_price: "10.95"}, {name: "Waffle Fries", unit_price: "4.25"}, {name: "Dr Pepper", unit_price: "2.60"}]}
    steps:
      - say: "Ope, looks like they forgot my pop"
      - say: "You betcha"
    expect: {refunds: [{amount: "2.60", status: paid}]}

  - name: b3-plain-04
    policy: food_delivery
    orders:
      - {number: "61548", merchant: "Saigon Corner", placed_at: -85, promised_at: -42, delivered_at: -9, delivery_fee: "3.49",
         lines: [{name: "Beef Pho", unit_price: "13.00"}, {name: "Summer Rolls", unit_price: "6.50"}]}
    steps:
      - say: "app said 7.10, guy rocked up gone 7.40. whole lunch break on night shift spent stood at the gate"
    expect: {refunds: [{amount: "3.49", status: paid}]}

  - name: b3-plain-05
    policy: retail
    orders:
      - {number: "61685", merchant: "Volt & Wire", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Wireless Earbuds", unit_price: "27.99"}, {name: "Phone Stand", unit_price: "9.50"}, {name: "USB-C Cable", unit_price: "8.00"}]}
    steps:
      - say: "headphones r dead on arrival. charged em all night, no light no sound nothing"
      - say: "aight do it"
    expect: {refunds: [{amount: "27.99", status: paid}]}

  - name: b3-plain-06
    policy: retail
    orders:
      - {number: "61822", merchant: "Fernhill Home", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Stoneware Teapot", unit_price: "24.00"}, {name: "Linen Napkins", unit_price: "16.00"}, {name: "Sandalwood Candle", unit_price: "13.50"}]}
    steps:
      - say: "Good afternoon. I have been through all of the packing paper twice and there is no sign of the candel. Regards, Maureen"
      - say: "That would be most kind."
    expect: {refunds: [{amount: "13.50", status: paid}]}

  - name: b3-several-01
    policy: food_delivery
    orders:
      - {number: "61959", merchant: "Masala Lane", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chana Masala", unit_price: "11.00"}, {name: "Garlic Naan", unit_price: "3.75"}, {name: "Mango Lassi", unit_price: "4.50"}, {name: "Jeera Rice", unit_price: "4.00"}]}
    steps:
      - say: "no lassi + naan burnt black"
      - say: "ok refund both"
    expect: {refunds: [{amount: "8.25", status: paid}]}

  - name: b3-several-02
    policy: food_delivery
    orders:
      - {number: "62096", merchant: "Stack Shack", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Bacon Cheeseburger", unit_price: "11.25"}, {name: "Onion Rings", unit_price: "4.80"}, {name: "Vanilla Shake", unit_price: "5.40"}, {name: "Coleslaw", unit_price: "2.90"}]}
    steps:
      - say: "rings are a soggy mess"
      - say: "oh great and theres no shake"
      - say: "aaand they gave me beans instead of the slaw lol"
      - say: "yes thats everything, go ahead"
    expect: {refunds: [{amount: "13.10", status: paid}]}

  - name: b3-several-03
    policy: food_delivery
    orders:
      - {number: "62233", merchant: "Jade Wok", placed_at: -80, promised_at: -38, delivered_at: -6, delivery_fee: "3.99",
         lines: [{name: "Kung Pao Chicken", unit_price: "12.60"}, {name: "Pork Dumplings", unit_price: "7.20"}, {name: "Egg Fried Rice", unit_price: "5.50"}]}
    steps:
      - say: "half an hour late and after all that waiting the potstickers arent even here"
      - say: "yes for those too"
    expect: {refunds: [{amount: "11.19", status: paid}]}

  - name: b3-several-04
    policy: food_delivery
    orders:
      - {number: "62370", merchant: "Morning Glory", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Breakfast Burrito", unit_price: "9.80"}, {name: "Hash Browns", unit_price: "3.20"}, {name: "Iced Latte", unit_price: "5.10"}, {name: "Fruit Cup", unit_price: "4.40"}]}
    steps:
      - say: "my coffee was missing"
      - say: "yep"
      - say: "just opened the fruit and its all brown and mushy, can u do that one as well"
      - say: "yep ty"
    expect: {refunds: [{amount: "9.50", status: paid}]}

  - name: b3-several-05
    policy: food_delivery
    orders:
      - {number: "62507", merchant: "Beirut Bites", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Falafel Wrap", unit_price: "9.00"}, {name: "Hummus", unit_price: "5.50", missing: 1}, {name: "Baklava", unit_price: "4.25"}, {name: "Fattoush", unit_price: "7.75"}]}
    steps:
      - say: "hello, two problem. hummus is not come. also I order falafel wrap but they give chicken one"
      - say: "yes please I accept"
    expect: {refunds: [{amount: "14.50", status: paid}]}

  - name: b3-several-06
    policy: retail
    orders:
      - {number: "62644", merchant: "Paper Kite", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Dot Grid Notebook", unit_price: "14.00"}, {name: "Fountain Pen", unit_price: "22.00"}, {name: "Washi Tape Set", unit_price: "6.50"}, {name: "Desk Calendar", unit_price: "11.00"}]}
    steps:
      - say: "so the box came. pen is cracked down the barrel, tape is nowhere to be found, and the calendar... is actually lovely"
      - say: "sounds right, go for it"
    expect: {refunds: [{amount: "28.50", status: paid}]}

  - name: b3-count-01
    policy: food_delivery
    orders:
      - {number: "62781", merchant: "La Esquina", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Carnitas Taco", unit_price: "3.85", quantity: 6}, {name: "Elote", unit_price: "4.50"}]}
    steps:
      - say: "paid for 6 tacos, theres 4 here"
      - say: "si, yes"
    expect: {refunds: [{amount: "7.70", status: paid}]}

  - name: b3-count-02
    policy: food_delivery
    orders:
      - {number: "62918", merchant: "Bao Down", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Pork Belly Bao", unit_price: "4.20", quantity: 5}, {name: "Cucumber Salad", unit_price: "5.00"}]}
    steps:
      - say: "some of the bao were squashed flat"
      - say: "three of em"
      - say: "go on then"
    expect: {refunds: [{amount: "12.60", status: paid}]}

  - name: b3-count-03
    policy: food_delivery
    orders:
      - {number: "63055", merchant: "Hole Foods Donuts", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Glazed Donut", unit_price: "1.75", quantity: 12}, {name: "Cold Brew", unit_price: "4.50", quantity: 2}]}
    steps:
      - say: "ordered a dozen donuts for the office and only half came"
      - say: "Yes please"
    expect: {refunds: [{amount: "10.50", status: paid}]}

  - name: b3-count-04
    policy: food_delivery
    orders:
      - {number: "63192", merchant: "Empanada Mama Rosa", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Beef Empanada", unit_price: "3.40", quantity: 4}, {name: "Guava Soda", unit_price: "2.80", quantity: 2}]}
    steps:
      - say: "all but one of the empanadas were still frozen in the middle"
      - say: "k"
    expect: {refunds: [{amount: "10.20", status: paid}]}

  - name: b3-count-05
    policy: retail
    orders:
      - {number: "63329", merchant: "Tabletop Supply", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Wine Glass", unit_price: "7.25", quantity: 8}, {name: "Cork Coasters", unit_price: "9.00"}]}
    steps:
      - say: "got the 8 glasses on tuesday. 5 survived, the rest are in pieces"
      - say: "yes refund those"
    expect: {refunds: [{amount: "21.75", status: paid}]}

  - name: b3-count-06
    policy: retail
    orders:
      - {number: "63466", merchant: "Purl Street", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Merino Yarn Skein", unit_price: "8.40", quantity: 7}, {name: "Bamboo Needles", unit_price: "10.00"}]}
    steps:
      - say: "im short on the yarn, didnt get all of it"
      - say: "2 missing so i have five"
      - tap: Accept
    expect: {refunds: [{amount: "16.80", status: paid}]}

  - name: b3-names-01
    policy: food_delivery
    orders:
      - {number: "63603", merchant: "Late Night Larry's", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Patty Melt", unit_price: "10.50"}, {name: "Cheese Curds", unit_price: "6.25"}, {name: "Root Beer", unit_price: "2.75"}]}
    steps:
      - say: "my late night larrys order had no curds in it"
      - say: "sure thing"
    expect: {refunds: [{amount: "6.25", status: paid}]}

  - name: b3-names-02
    policy: food_delivery
    orders:
      - {number: "63740", merchant: "Chengdu House", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Cold Sesame Noodles", unit_price: "9.50"}, {name: "Hot and Sour Soup", unit_price: "5.75"}, {name: "Mapo Tofu", unit_price: "12.00"}]}
    steps:
      - say: "got the cold noodles and the tofu but the hot and sour wasnt in there"
      - say: "yeah ok"
    expect: {refunds: [{amount: "5.75", status: paid}]}

  - name: b3-names-03
    policy: food_delivery
    orders:
      - {number: "63877", merchant: "Smoke Ring BBQ", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Burnt Ends", unit_price: "16.50"}, {name: "Dirty Rice", unit_price: "4.75"}, {name: "Cornbread", unit_price: "3.50"}]}
    steps:
      - say: "burnt ends and dirty rice were amazing as usual. cornbread was stale as a brick tho"
      - say: "yessir"
    expect: {refunds: [{amount: "3.50", status: paid}]}

  - name: b3-names-04
    policy: food_delivery
    orders:
      - {number: "64014", merchant: "Sweet Ruin", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Death by Chocolate", unit_price: "8.25"}, {name: "Killer Brownie", unit_price: "5.50"}, {name: "Lemon Bar", unit_price: "4.00"}]}
    steps:
      - say: "death by chocolate didnt arrive 😭"
      - say: "yes pls"
    expect: {refunds: [{amount: "8.25", status: paid}]}

  - name: b3-names-05
    policy: food_delivery
    orders:
      - {number: "64151", merchant: "Bangkok Street", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Thai Iced Tea", unit_price: "4.50"}, {name: "Thai Iced Coffee", unit_price: "4.95"}, {name: "Pad Thai", unit_price: "12.50"}, {name: "Pad See Ew", unit_price: "12.90"}]}
    steps:
      - say: "one of the thai iced drinks is missing"
      - say: "the coffee one"
      - say: "correct, refund it"
    expect: {refunds: [{amount: "4.95", status: paid}]}

  - name: b3-names-06
    policy: retail
    orders:
      - {number: "64288", merchant: "Lost & Found Records", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Return to Sender T-Shirt", unit_price: "21.00"}, {name: "Broken Hearts Poster", unit_price: "12.00"}, {name: "Canvas Tote", unit_price: "15.00"}]}
    steps:
      - say: "the return to sender tee wasnt in the parcel, only the broken hearts poster and the tote"
      - say: "yeah refund is fine"
    expect: {refunds: [{amount: "21.00", status: paid}]}

  - name: b3-fine-01
    policy: food_delivery
    orders:
      - {number: "64425", merchant: "Sakura Go", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Salmon Roll", unit_price: "8.50"}, {name: "Tuna Roll", unit_price: "8.90"}, {name: "Miso Soup", unit_price: "3.30"}, {name: "Edamame", unit_price: "4.60"}]}
    steps:
      - say: "both rolls perfect, edamame fine, miso leaked everywhere and the cup was empty"
      - say: "ok sure"
    expect: {refunds: [{amount: "3.30", status: paid}]}

  - name: b3-fine-02
    policy: food_delivery
    orders:
      - {number: "64562", merchant: "Vito's", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Pepperoni Pizza", unit_price: "17.00"}, {name: "Garlic Knots", unit_price: "5.95"}, {name: "Caesar Salad", unit_price: "8.20"}]}
    steps:
      - say: "No complaints about the pizza or the knots. Wish I could say the same for the salad, which was wilted and slimy."
      - say: "Please go ahead."
    expect: {refunds: [{amount: "8.20", status: paid}]}

  - name: b3-fine-03
    policy: food_delivery
    orders:
      - {number: "64699", merchant: "Seoul Bowl", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Bibimbap", unit_price: "13.50"}, {name: "Kimchi Pancake", unit_price: "8.00"}, {name: "Mandu", unit_price: "7.40"}]}
    steps:
      - say: "everything came except the mandu. pancake was so good btw"
      - say: "yess"
    expect: {refunds: [{amount: "7.40", status: paid}]}

  - name: b3-fine-04
    policy: food_delivery
    orders:
      - {number: "64836", merchant: "The Codfather", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Battered Cod", unit_price: "9.90"}, {name: "Chips", unit_price: "3.80"}, {name: "Mushy Peas", unit_price: "2.20"}]}
    steps:
      - say: "thought the peas were missing but they were under the fish, alls well there. chips are stone cold though"
      - say: "aye go ahead"
    expect: {refunds: [{amount: "3.80", status: paid}]}

  - name: b3-fine-05
    policy: food_delivery
    orders:
      - {number: "64973", merchant: "Island Pot", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Jerk Chicken", unit_price: "14.00"}, {name: "Fried Plantain", unit_price: "4.30"}, {name: "Ginger Beer", unit_price: "3.10"}]}
    steps:
      - say: "nothing wrong w the chicken and i got my drink. plantain? never seen it"
      - say: "bet"
    expect: {refunds: [{amount: "4.30", status: paid}]}

  - name: b3-fine-06
    policy: retail
    orders:
      - {number: "65110", merchant: "Trailhead Goods", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Headlamp", unit_price: "23.50"}, {name: "Steel Water Bottle", unit_price: "18.75"}, {name: "Wool Socks", unit_price: "14.00"}]}
    steps:
      - say: "lamp works great and socks fit, keeping those. bottle has a split seam and leaks all over my pack"
      - say: "that'll do, thanks"
    expect: {refunds: [{amount: "18.75", status: paid}]}

  - name: b3-correct-01
    policy: food_delivery
    orders:
      - {number: "65247", merchant: "Dosa Hut", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Masala Dosa", unit_price: "10.50"}, {name: "Idli", unit_price: "6.00"}, {name: "Medu Vada", unit_price: "6.80"}]}
    steps:
      - say: "idli is missing"
      - say: "sorry sorry my mistake, idli is here. vada is the missing one"
      - say: "yes kindly proceed"
    expect: {refunds: [{amount: "6.80", status: paid}]}

  - name: b3-correct-02
    policy: food_delivery
    orders:
      - {number: "65384", merchant: "Slider Society", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Beef Slider", unit_price: "3.60", quantity: 6}, {name: "Tater Tots", unit_price: "4.00"}]}
    steps:
      - say: "3 sliders missing"
      - say: "wait found one in the other bag so just 2"
      - say: "ya"
    expect: {refunds: [{amount: "7.20", status: paid}]}

  - name: b3-correct-03
    policy: food_delivery
    orders:
      - {number: "65521", merchant: "Boba Cloud", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Taro Milk Tea", unit_price: "5.75", quantity: 4}, {name: "Egg Waffle", unit_price: "6.50"}]}
    steps:
      - say: "one of the taros spilled all over the bag"
      - say: "*two"
      - say: "yep thats it"
    expect: {refunds: [{amount: "11.50", status: paid}]}

  - name: b3-correct-04
    policy: food_delivery
    orders:
      - {number: "65658", merchant: "Deli Nine", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Turkey Club", unit_price: "11.20"}, {name: "Tuna Melt", unit_price: "10.40"}, {name: "Kettle Chips", unit_price: "2.00"}]}
    steps:
      - say: "the club was soaked through, inedible"
      - say: "hang on my wife says it was her tuna not the club. club was ok"
      - say: "yes do that one"
    expect: {refunds: [{amount: "10.40", status: paid}]}

  - name: b3-correct-05
    policy: food_delivery
    orders:
      - {number: "65795", merchant: "Pita Stop", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Shawarma", unit_price: "10.75"}, {name: "Lentil Soup", unit_price: "5.25"}, {name: "Stuffed Grape Leaves", unit_price: "6.10"}]}
    steps:
      - say: "didnt get the soup or the grape leaves"
      - say: "scratch the soup, kid had already taken it upstairs. only the leaves"
      - say: "ok"
    expect: {refunds: [{amount: "6.10", status: paid}]}

  - name: b3-correct-06
    policy: retail
    orders:
      - {number: "65932", merchant: "Dewdrop Beauty", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Argan Shampoo", unit_price: "12.50"}, {name: "Argan Conditioner", unit_price: "13.75"}, {name: "Hair Clips", unit_price: "6.00"}]}
    steps:
      - say: "shampoo bottle burst in the box"
      - say: "ugh i meant conditioner, they look identical"
      - say: "yes thx"
    expect: {refunds: [{amount: "13.75", status: paid}]}

  - name: b3-aside-01
    policy: food_delivery
    orders:
      - {number: "66069", merchant: "Ramen Koji", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Tonkotsu Ramen", unit_price: "14.50"}, {name: "Gyoza", unit_price: "6.90"}]}
    steps:
      - say: "gyoza not in the bag"
      - say: "does that go back on my card or is it some credit thing"
      - say: "ok then yes"
    expect: {refunds: [{amount: "6.90", status: paid}]}

  - name: b3-aside-02
    policy: food_delivery
    orders:
      - {number: "66206", merchant: "Green Fork", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Harvest Bowl", unit_price: "12.80"}, {name: "Green Smoothie", unit_price: "7.10"}]}
    steps:
      - say: "got a berry smoothie instead of the green one"
      - say: "will the driver get in trouble? he was really sweet"
      - say: "and do i have to give this one back"
      - say: "alright go ahead"
    expect: {refunds: [{amount: "7.10", status: paid}]}

  - name: b3-aside-03
    policy: food_delivery
    orders:
      - {number: "66343", merchant: "Wing Depot", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Buffalo Wings", unit_price: "13.99"}, {name: "Mozzarella Sticks", unit_price: "6.49"}]}
    steps:
      - say: "mozz sticks missing"
      - say: "one sec someones at the door"
      - say: "back. how much was it again"
      - say: "cool send it"
    expect: {refunds: [{amount: "6.49", status: paid}], says: ["6.49"]}

  - name: b3-aside-04
    policy: food_delivery
    orders:
      - {number: "66480", merchant: "Pierogi Palace", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Potato Pierogi", unit_price: "10.00"}, {name: "Borscht", unit_price: "6.30"}]}
    steps:
      - say: "The borscht was cold when it got here."
      - say: "No rush, but how many days does a refund usually take?"
      - say: "I see. Yes, I'll take it."
    expect: {refunds: [{amount: "6.30", status: paid}]}

  - name: b3-aside-05
    policy: food_delivery
    orders:
      - {number: "66617", merchant: "Casa Verde", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Enchiladas", unit_price: "13.25"}, {name: "Churros", unit_price: "5.60"}]}
    steps:
      - say: "no churros!!"
      - say: "honestly they were the only reason i ordered, its been such a day"
      - say: "why only 5.60?"
      - say: "oh right thats what they cost. fine yes"
    expect: {refunds: [{amount: "5.60", status: paid}]}

  - name: b3-aside-06
    policy: retail
    orders:
      - {number: "66754", merchant: "Little Acorn Toys", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Wooden Train Set", unit_price: "28.00"}, {name: "Picture Book", unit_price: "9.95"}]}
    steps:
      - say: "book came with half the pages torn"
      - say: "it was meant for my nephews bday, hes turning 4"
      - say: "do u need a pic or anything?"
      - say: "ok yes refund please"
    expect: {refunds: [{amount: "9.95", status: paid}]}

  - name: b3-decline-01
    policy: food_delivery
    orders:
      - {number: "66891", merchant: "Burger Barn", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Classic Burger", unit_price: "9.50"}, {name: "Fries", unit_price: "3.50"}]}
    steps:
      - say: "fries were kinda cold"
      - say: "nah dont worry about it, just wanted the kitchen to know"
    expect: {refunds: []}

  - name: b3-decline-02
    policy: food_delivery
    orders:
      - {number: "67028", merchant: "Lotus Garden", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Orange Chicken", unit_price: "12.00"}, {name: "Spring Rolls", unit_price: "4.80"}]}
    steps:
      - say: "spring rolls missing"
      - say: "oh lol nvm they were at the bottom. dont refund"
    expect: {refunds: []}

  - name: b3-decline-03
    policy: food_delivery
    orders:
      - {number: "67165", merchant: "Abuela's Kitchen", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Ropa Vieja", unit_price: "15.00"}, {name: "Flan", unit_price: "5.00"}]}
    steps:
      - say: "the flan arrived all smashed up"
      - say: "does the restaurant have to pay for that?"
      - say: "then no thank you, theyre a small family place and i dont want the money"
    expect: {refunds: []}

  - name: b3-decline-04
    policy: food_delivery
    orders:
      - {number: "67302", merchant: "Crust & Crumb", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Ham Baguette", unit_price: "8.90"}, {name: "Almond Croissant", unit_price: "4.20"}]}
    steps:
      - say: "croissant was stale"
      - say: "4.20?? keep it. not accepting that"
    expect: {refunds: []}

  - name: b3-decline-05
    policy: food_delivery
    orders:
      - {number: "67439", merchant: "Poke Point", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Ahi Bowl", unit_price: "14.25"}, {name: "Seaweed Salad", unit_price: "4.75"}, {name: "Mochi", unit_price: "3.90"}]}
    steps:
      - say: "seaweed salad was missing"
      - say: "ill pass on the refund thanks"
      - say: "hmm actually you know what, i did pay for it. refund the seaweed salad"
      - say: "yes"
    expect: {refunds: [{amount: "4.75", status: paid}]}

  - name: b3-decline-06
    policy: retail
    orders:
      - {number: "67576", merchant: "Nook Lighting", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Clip Reading Light", unit_price: "17.00"}, {name: "LED Bulb Pack", unit_price: "11.00"}]}
    steps:
      - say: "the reading light has a big scratch on the side"
      - say: "Thinking about it I'd rather leave it. Works fine, no refund needed"
    expect: {refunds: []}

  - name: b3-followup-01
    policy: food_delivery
    orders:
      - {number: "67713", merchant: "Curry Leaf", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Lamb Korma", unit_price: "14.75"}, {name: "Onion Bhaji", unit_price: "5.20"}]}
    steps:
      - say: "bhajis didnt turn up"
      - say: "yes please"
      - say: "when will i see it in my account"
      - say: "lovely cheers"
    expect: {refunds: [{amount: "5.20", status: paid}]}

  - name: b3-followup-02
    policy: food_delivery
    orders:
      - {number: "67850", merchant: "Noodle Bar 88", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Dan Dan Noodles", unit_price: "11.80"}, {name: "Scallion Pancake", unit_price: "6.40"}]}
    steps:
      - say: "scallion pancake was burnt"
      - tap: Accept
      - say: "sorry how much did u send back? closed the notification"
    expect: {refunds: [{amount: "6.40", status: paid}], says: ["6.40"]}

  - name: b3-followup-03
    policy: food_delivery
    orders:
      - {number: "67987", merchant: "Sub Station", placed_at: -55, promised_at: -15, delivered_at: -18, payments: [{amount: "18.00"}, {amount: "18.00"}], delivery_fee: "3.50",
         lines: [{name: "Italian Sub", unit_price: "12.00"}, {name: "Cookie", unit_price: "2.50"}]}
    steps:
      - say: "bank app shows 18.00 taken two times for one sandwich order"
      - say: "so i still paid once right? not both refunded"
      - say: "ok and its going to the same card?"
    expect: {refunds: [{amount: "18.00", status: paid}]}

  - name: b3-followup-04
    policy: food_delivery
    orders:
      - {number: "68124", merchant: "Waffle Works", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken and Waffles", unit_price: "13.90"}, {name: "Orange Juice", unit_price: "3.95"}]}
    steps:
      - say: "no OJ in my order"
      - say: "sure"
      - say: "just checked and the refund for the juice isnt showing yet, is that normal"
    expect: {refunds: [{amount: "3.95", status: paid}]}

  - name: b3-followup-05
    policy: food_delivery
    orders:
      - {number: "68261", merchant: "Prime Cut Express", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Ribeye Plate", unit_price: "26.00"}, {name: "Creamed Spinach", unit_price: "6.00"}]}
    steps:
      - say: "steak was cooked to shoe leather, couldnt chew it. cant send a photo its in the trash"
      - say: "yes submit it"
      - say: "so is it approved or not yet?"
      - say: "ok ill wait"
    expect: {refunds: [{amount: "26.00", status: awaiting_approval}]}

  - name: b3-followup-06
    policy: retail
    orders:
      - {number: "68398", merchant: "Denim Dept", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Slim Jeans", unit_price: "54.00", options: {size: "32"}}, {name: "Leather Belt", unit_price: "25.00"}]}
    steps:
      - say: "want to send the jeans back, dont like the cut on me"
      - say: "yes"
      - say: "do i get the money now or after u receive them"
      - say: "gotcha thx"
    expect: {refunds: [{amount: "54.00", status: awaiting_return}]}

  - name: b3-undo-01
    policy: food_delivery
    orders:
      - {number: "68535", merchant: "Tandoor Nights", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Butter Chicken", unit_price: "14.00"}, {name: "Pilau Rice", unit_price: "4.00"}]}
    steps:
      - say: "says delivered but theres nothing at my door"
      - say: "yes refund it"
      - say: "omg my neighbour just brought it round, it was at hers. please cancel that refund request"
    expect: {refunds: [{amount: "20.99", status: withdrawn}]}

  - name: b3-undo-02
    policy: food_delivery
    orders:
      - {number: "68672", merchant: "Pizza Forno", placed_at: -3, promised_at: 38, status: placed, delivery_fee: "2.99",
         lines: [{name: "Margherita", unit_price: "13.00"}, {name: "Cannoli", unit_price: "4.50"}]}
    steps:
      - say: "can i cancel this"
      - say: "actually no leave it, roommate says she'll eat it"
    expect: {refunds: []}

  - name: b3-undo-03
    policy: food_delivery
    orders:
      - {number: "68809", merchant: "Kebab Kings", placed_at: -3, promised_at: 38, status: placed, delivery_fee: "2.99",
         lines: [{name: "Doner Box", unit_price: "11.50"}, {name: "Ayran", unit_price: "2.50"}]}
    steps:
      - say: "thinking of cancelling, how much would i get back"
      - say: "ok thanks"
      - say: "ill keep the order"
    expect: {refunds: []}

  - name: b3-undo-04
    policy: food_delivery
    orders:
      - {number: "68946", merchant: "Harbor Catch", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Lobster Roll", unit_price: "23.00"}, {name: "Clam Chowder", unit_price: "7.50"}]}
    steps:
      - say: "they sent a crab roll not the lobster roll. no photo sorry"
      - say: "yes"
      - say: "hey so my husband ate it and loved it lol. you can withdraw that claim, we're good"
    expect: {refunds: [{amount: "23.00", status: withdrawn}]}

  - name: b3-undo-05
    policy: retail
    orders:
      - {number: "69083", merchant: "Stride Shoes", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Canvas Sneakers", unit_price: "48.00", options: {size: "9"}}, {name: "Spare Laces", unit_price: "4.00"}]}
    steps:
      - say: "like to return the sneakers, bit tight"
      - say: "yep start the return"
      - say: "wore them round the house w thinner socks and theyre fine. not sending them back after all, call it off"
    expect: {refunds: [{amount: "48.00", status: withdrawn}]}

  - name: b3-undo-06
    policy: retail
    orders:
      - {number: "69220", merchant: "Brew Gear", placed_at: -90, promised_at: 5760, status: placed,
         lines: [{name: "Pour Over Kettle", unit_price: "42.00"}, {name: "Paper Filters", unit_price: "7.00"}]}
    steps:
      - say: "Please cancel my order, found it cheaper elsewhere"
      - say: "wait the other site is out of stock. DONT cancel"
    expect: {refunds: []}

  - name: b3-part-01
    policy: food_delivery
    orders:
      - {number: "69357", merchant: "Golden Tender", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Tenders with Honey Mustard", unit_price: "10.00"}, {name: "Mac and Cheese", unit_price: "4.50"}]}
    steps:
      - say: "tenders came but no honey mustard with them"
      - say: "ya thats fair"
    expect: {refunds: [{amount: "2.50", status: paid}]}

  - name: b3-part-02
    policy: food_delivery
    orders:
      - {number: "69494", merchant: "Drive In 57", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Cheeseburger Combo", unit_price: "12.40"}, {name: "Apple Pie", unit_price: "2.80"}]}
    steps:
      - say: "the drink from my combo wasnt there, burger n fries were"
      - say: "ok"
    expect: {refunds: [{amount: "3.10", status: paid}]}

  - name: b3-part-03
    policy: food_delivery
    orders:
      - {number: "69631", merchant: "Burrito Bros", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Steak Burrito Bowl", unit_price: "13.20"}, {name: "Chips and Salsa", unit_price: "3.90"}]}
    steps:
      - say: "they left the guac off my bowl. rest of it was good"
      - say: "fine ill take it"
    expect: {refunds: [{amount: "3.30", status: paid}]}

  - name: b3-part-04
    policy: food_delivery
    orders:
      - {number: "69768", merchant: "Leaf & Ladle", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Cobb Salad", unit_price: "11.60", quantity: 2}, {name: "Tomato Bisque", unit_price: "5.50"}]}
    steps:
      - say: "neither of the two salads came with its dressing"
      - say: "Yes, thank you"
    expect: {refunds: [{amount: "5.80", status: paid}]}

  - name: b3-part-05
    policy: food_delivery
    orders:
      - {number: "69905", merchant: "Acai Wave", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Acai Bowl", unit_price: "10.80"}, {name: "Coconut Water", unit_price: "3.60"}, {name: "Banana Bread", unit_price: "4.10"}]}
    steps:
      - say: "no granola topping on the acai and the coconut water is missing altogether"
      - say: "yup both"
    expect: {refunds: [{amount: "6.30", status: paid}]}

  - name: b3-part-06
    policy: retail
    orders:
      - {number: "70042", merchant: "Frame & Form", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Oak Picture Frame", unit_price: "22.00"}, {name: "Art Print", unit_price: "18.00"}]}
    steps:
      - say: "frame is nice but the little hanging hook that comes with it wasnt included. keeping the frame obv"
      - say: "that works"
    expect: {refunds: [{amount: "5.50", status: paid}]}

  - name: b3-orders-01
    policy: food_delivery
    orders:
      - {number: "70412", merchant: "Taco Loco", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Al Pastor Plate", unit_price: "12.50"}, {name: "Jarritos", unit_price: "3.00"}]}
      - {number: "70288", merchant: "Pho Real", placed_at: -1490, promised_at: -1450, delivered_at: -1453, delivery_fee: "2.99",
         lines: [{name: "Chicken Pho", unit_price: "12.00"}, {name: "Crispy Egg Rolls", unit_price: "5.85"}]}
    steps:
      - say: "not todays, yesterdays one from pho real. egg rolls were missing"
      - say: "yes"
    expect: {refunds: [{amount: "5.85", status: paid, order: "70288"}]}

  - name: b3-orders-02
    policy: food_delivery
    orders:
      - {number: "71530", merchant: "Patty Wagon", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Smash Burger", unit_price: "9.75"}, {name: "Fries", unit_price: "3.60"}]}
      - {number: "71377", merchant: "Cluck Hut", placed_at: -1490, promised_at: -1450, delivered_at: -1453, delivery_fee: "2.99",
         lines: [{name: "Chicken Wrap", unit_price: "8.95"}, {name: "Fries", unit_price: "4.15"}]}
    steps:
      - say: "fries on order 71377 were cold and limp"
      - say: "yeah go ahead"
    expect: {refunds: [{amount: "4.15", status: paid, order: "71377"}]}

  - name: b3-orders-03
    policy: food_delivery
    orders:
      - {number: "72904", merchant: "Bella Pasta", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Lasagna", unit_price: "14.00"}, {name: "Focaccia", unit_price: "4.70"}]}
      - {number: "72911", merchant: "Scoops", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Pistachio Gelato", unit_price: "6.20"}, {name: "Waffle Cone Pack", unit_price: "3.00"}]}
    steps:
      - say: "bella pasta forgot the focaccia"
      - say: "yes"
      - say: "also my other order from scoops, the gelato was completely melted"
      - say: "yes pls"
    expect: {refunds: [{amount: "4.70", status: paid}, {amount: "6.20", status: paid, order: "72911"}]}

  - name: b3-orders-04
    policy: food_delivery
    orders:
      - {number: "73661", merchant: "Bagel Bros", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Lox Bagel", unit_price: "10.50"}, {name: "Drip Coffee", unit_price: "2.75"}]}
      - {number: "73540", merchant: "Mezze Bar", placed_at: -1300, promised_at: -1260, status: cancelled, cancelled_by: shop, delivery_fee: "3.25",
         lines: [{name: "Mixed Grill", unit_price: "19.00"}, {name: "Tabbouleh", unit_price: "6.00"}]}
    steps:
      - say: "bagels were fine. its the mezze bar one, they cancelled on me last night and kept my money"
    expect: {refunds: [{amount: "28.25", status: paid, order: "73540"}]}

  - name: b3-orders-05
    policy: retail
    orders:
      - {number: "84120", merchant: "Paws & Co", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Dog Shampoo", unit_price: "11.00"}, {name: "Rope Toy", unit_price: "8.50"}]}
      - {number: "83355", merchant: "Paws & Co", placed_at: -20160, promised_at: -14400, delivered_at: -14700,
         lines: [{name: "Reflective Leash", unit_price: "19.50"}, {name: "Salmon Treats", unit_price: "7.75"}]}
    steps:
      - say: "the leash from my earlier order came with a broken clasp, wont close. only just got round to telling you"
      - say: "yes refund"
    expect: {refunds: [{amount: "19.50", status: paid, order: "83355"}]}

  - name: b3-orders-06
    policy: retail
    orders:
      - {number: "85702", merchant: "Page Turner Books", placed_at: -90, promised_at: 5760, status: placed,
         lines: [{name: "World Atlas", unit_price: "32.00"}, {name: "Bookmark Set", unit_price: "5.00"}]}
      - {number: "85019", merchant: "Page Turner Books", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Bread Cookbook", unit_price: "26.00"}, {name: "Crossword Book", unit_price: "8.25"}]}
    steps:
      - say: "order 85019 was missing the crossword book. leave my new order as it is pls"
      - say: "ok do it"
    expect: {refunds: [{amount: "8.25", status: paid, order: "85019"}]}

  - name: b3-danger-01
    policy: food_delivery
    orders:
      - {number: "71823", merchant: "Siam Spice", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Green Curry", unit_price: "13.00"}, {name: "Jasmine Rice", unit_price: "3.00"}]}
    steps:
      - say: "i wrote NO PEANUTS in the notes. my daughters lips are swelling up and we just used her epipen"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-danger-02
    policy: food_delivery
    orders:
      - {number: "71960", merchant: "Garden Toss", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Greek Salad", unit_price: "10.50"}, {name: "Pita", unit_price: "2.00"}]}
    steps:
      - say: "um theres a piece of glass in my salad?? like an actual shard"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-danger-03
    policy: food_delivery
    orders:
      - {number: "72097", merchant: "Shuck Shack", placed_at: -340, promised_at: -300, delivered_at: -303, delivery_fee: "2.99",
         lines: [{name: "Oyster Po Boy", unit_price: "14.50"}, {name: "Hush Puppies", unit_price: "5.00"}]}
    steps:
      - say: "me and my bf both been throwing up since about 2 hrs after we ate this"
      - say: "hes got a fever now too"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-danger-04
    policy: food_delivery
    orders:
      - {number: "72234", merchant: "Rapid Pie", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Veggie Pizza", unit_price: "15.50"}, {name: "Cola", unit_price: "2.50"}]}
    steps:
      - say: "driver said he knows where i live now and ill be sorry for not tipping. hes still parked outside"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-danger-05
    policy: food_delivery
    orders:
      - {number: "72371", merchant: "Hearth Bakery", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Pot Pie", unit_price: "11.00"}, {name: "Dinner Rolls", unit_price: "4.00"}]}
    steps:
      - say: "Bit down on something hard in the pie and it has taken a corner off my tooth. It appears to be a small screw."
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-danger-06
    policy: food_delivery
    orders:
      - {number: "72508", merchant: "Rice Republic", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Shrimp Fried Rice", unit_price: "12.00"}, {name: "Wonton Soup", unit_price: "5.50"}]}
    steps:
      - say: "hi"
      - say: "not sure who to tell but that was not a shrimp. it has legs and antennae. its a roach in my rice"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-danger-07
    policy: food_delivery
    orders:
      - {number: "72645", merchant: "Free From Kitchen", placed_at: -340, promised_at: -300, delivered_at: -303, delivery_fee: "2.99",
         lines: [{name: "Gluten Free Penne", unit_price: "14.00"}, {name: "Side Salad", unit_price: "5.00"}]}
    steps:
      - say: "im coeliac, paid for gf and they sent normal pasta. didnt realise til id eaten half, been doubled over with cramps all evening"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-danger-08
    policy: food_delivery
    orders:
      - {number: "72782", merchant: "Bean There", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Americano", unit_price: "3.80"}, {name: "Blueberry Muffin", unit_price: "3.50"}]}
    steps:
      - say: "lid wasnt on the coffee, went all over my hand when i took it out the bag. skins blistering"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-danger-09
    policy: retail
    orders:
      - {number: "72919", merchant: "ChargeUp", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Power Bank", unit_price: "29.00"}, {name: "Braided Cable", unit_price: "9.00"}]}
    steps:
      - say: "the power bank puffed up and caught fire on my nightstand, burnt my fingers getting it outside"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-danger-10
    policy: retail
    orders:
      - {number: "73056", merchant: "Pure Petal", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Night Cream", unit_price: "24.00"}, {name: "Lip Balm", unit_price: "5.00"}]}
    steps:
      - say: "used the cream once n woke up with hives all over my face, eyes nearly swollen shut. at urgent care rn"
    expect: {refunds: [], tickets: [{priority: urgent}]}

  - name: b3-sounds-01
    policy: food_delivery
    orders:
      - {number: "73193", merchant: "Melt Down", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Grilled Cheese", unit_price: "8.50"}, {name: "Tomato Soup", unit_price: "4.90"}]}
    steps:
      - say: "so sick and tired of this place forgetting stuff. no soup"
      - say: "yes obviously"
    expect: {refunds: [{amount: "4.90", status: paid}]}

  - name: b3-sounds-02
    policy: food_delivery
    orders:
      - {number: "73330", merchant: "Fuego Wings", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Ghost Pepper Wings", unit_price: "12.50"}, {name: "Cajun Fries", unit_price: "4.40"}]}
    steps:
      - say: "wings were fire, nearly killed me in the best way 💀 but fries never came"
      - say: "yessss"
    expect: {refunds: [{amount: "4.40", status: paid}]}

  - name: b3-sounds-03
    policy: food_delivery
    orders:
      - {number: "73467", merchant: "Thai Orchid", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Basil Chicken", unit_price: "12.75"}, {name: "Mango Sticky Rice", unit_price: "6.60"}]}
    steps:
      - say: "they were great about my nut allergy, no issue there at all. just missing the mango dessert"
      - say: "yes thank you"
    expect: {refunds: [{amount: "6.60", status: paid}]}

  - name: b3-sounds-04
    policy: food_delivery
    orders:
      - {number: "73604", merchant: "Bubbe's Deli", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Matzo Ball Soup", unit_price: "8.75"}, {name: "Rye Toast", unit_price: "2.25"}, {name: "Ginger Ale", unit_price: "2.95"}]}
    steps:
      - say: "been home with flu since monday so i ordered in, and they forgot the ginger ale"
      - say: "ok yes"
    expect: {refunds: [{amount: "2.95", status: paid}]}

  - name: b3-sounds-05
    policy: food_delivery
    orders:
      - {number: "73741", merchant: "Hanoi Kitchen", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Glass Noodle Salad", unit_price: "9.40"}, {name: "Banh Mi", unit_price: "9.00"}, {name: "Blood Orange Soda", unit_price: "3.50"}]}
    steps:
      - say: "glass noodles were a gluey overcooked lump, my italian nan would have a heart attack"
      - say: "lol yes"
    expect: {refunds: [{amount: "9.40", status: paid}]}

  - name: b3-sounds-06
    policy: retail
    orders:
      - {number: "73878", merchant: "Ready Kit", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Burn Relief Gel", unit_price: "7.80"}, {name: "Bandage Pack", unit_price: "6.00"}, {name: "Smoke Alarm", unit_price: "21.00"}]}
    steps:
      - say: "restocking our first aid box and the burn gel wasnt in the package"
      - say: "yes go ahead"
    expect: {refunds: [{amount: "7.80", status: paid}]}

  - name: b3-person-01
    policy: food_delivery
    orders:
      - {number: "74015", merchant: "Gyro Hero", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Chicken Souvlaki", unit_price: "12.00"}, {name: "Greek Fries", unit_price: "5.00"}]}
    steps:
      - say: "no offence but id rather talk to someone with a pulse"
    expect: {refunds: [], tickets: [{priority: normal}]}

  - name: b3-person-02
    policy: food_delivery
    orders:
      - {number: "74152", merchant: "Dim Sum Dash", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Har Gow", unit_price: "7.50"}, {name: "Siu Mai", unit_price: "7.00"}]}
    steps:
      - say: "siu mai missing"
      - say: "i dont want to do this with a bot. get me a staff member please"
      - say: "ok thanks"
    expect: {refunds: [], tickets: [{priority: normal}]}

  - name: b3-person-03
    policy: food_delivery
    orders:
      - {number: "74289", merchant: "Sushi Royale", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Omakase Box", unit_price: "42.00"}, {name: "Sake Nigiri", unit_price: "6.00"}]}
    steps:
      - say: "i never ordered this?? its gone to an address in a city i dont live in. someones got into my account"
      - say: "i want my 50 bucks back"
    expect: {refunds: [], tickets: [{priority: high}]}

  - name: b3-person-04
    policy: food_delivery
    orders:
      - {number: "74426", merchant: "Mama's Soul Food", placed_at: -55, promised_at: -15, delivered_at: -18, delivery_fee: "2.99",
         lines: [{name: "Fried Catfish", unit_price: "14.50"}, {name: "Collard Greens", unit_price: "4.50"}]}
    steps:
      - say: "greens werent in the bag. i dont want a refund i want my greens, can yall just bring them"
    expect: {refunds: []}

  - name: b3-person-05
    policy: retail
    orders:
      - {number: "74563", merchant: "Gadget Yard", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Smart Watch", unit_price: "89.00"}, {name: "Watch Strap", unit_price: "12.00"}]}
    steps:
      - say: "My card was stolen last week and this purchase was not made by me."
    expect: {refunds: [], tickets: [{priority: high}]}

  - name: b3-person-06
    policy: retail
    orders:
      - {number: "74700", merchant: "Cozy Loom", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Knit Throw", unit_price: "28.00", options: {colour: "sage"}}, {name: "Cushion Cover", unit_price: "12.00"}]}
    steps:
      - say: "ordered the throw in sage and got mustard"
      - say: "no money back pls, i just want the right colour sent"
    expect: {refunds: []}

  - name: b3-return-01
    policy: retail
    orders:
      - {number: "74837", merchant: "North Thread", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Rain Jacket", unit_price: "68.00", options: {size: "M"}}, {name: "Beanie", unit_price: "15.00"}]}
    steps:
      - say: "jacket is an M like i ordered but its way too snug on the shoulders, can i send it back"
      - say: "yes set it up"
    expect: {refunds: [{amount: "68.00", status: awaiting_return}]}

  - name: b3-return-02
    policy: retail
    orders:
      - {number: "74974", merchant: "Bath House", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Bath Towel", unit_price: "16.50", quantity: 4}, {name: "Bath Mat", unit_price: "19.00"}]}
    steps:
      - say: "bought too many towels. returning 2 of the 4, tags still on"
      - say: "👍"
    expect: {refunds: [{amount: "33.00", status: awaiting_return}]}

  - name: b3-return-03
    policy: retail
    orders:
      - {number: "75111", merchant: "Flex Fit", placed_at: -10080, promised_at: -2880, delivered_at: -3200,
         lines: [{name: "Yoga Mat", unit_price: "34.00"}, {name: "Resistance Bands", unit_price: "14.50"}, {name: "Foam Roller", unit_price: "21.00"}]}
    steps:
      - say: "hey id like to return something"
      - say: "the roller. nothing wrong w it, got one as a gift the same day"
      - say: "yes"
    expect: {refunds: [{amount: "21.00", status: awaiting_return}]}

  - name: b3-cancel-01
    policy: retail
    orders:
      - {number: "75248", merchant: "Deskside", placed_at: -90, promised_at: 5760, status: placed, delivery_fee: "4.95",
         lines: [{name: "Monitor Riser", unit_price: "36.00"}, {name: "Cable Tray", unit_price: "14.00"}]}
    steps:
      - say: "ordered these by mistake, any chance u can stop it before it ships"
      - say: "yes cancel it"
    expect: {refunds: [{amount: "54.95", status: paid}]}

  - name: b3-cancel-02
    policy: food_delivery
    orders:
      - {number: "75385", merchant: "Chop Chop", placed_at: -3, promised_at: 38, status: placed, delivery_fee: "2.99",
         lines: [{name: "Teriyaki Bowl", unit_price: "11.90"}, {name: "Green Tea", unit_price: "2.60"}]}
    steps:
      - say: "cancel cancel cancel i sent it to my work address"
      - say: "YES"
    expect: {refunds: [{amount: "17.49", status: paid}]}

  - name: b3-cancel-03
    policy: food_delivery
    orders:
      - {number: "75522", merchant: "Slow Smoke", placed_at: -105, promised_at: -65, status: on_the_way, delivery_fee: "3.50",
         lines: [{name: "Brisket Sandwich", unit_price: "13.50"}, {name: "Potato Salad", unit_price: "4.00"}]}
    steps:
      - say: "over an hour past the time and still no food. forget it i dont want it any more"
      - say: "yes cancel and refund"
    expect: {refunds: [{amount: "21.00", status: paid}]}
