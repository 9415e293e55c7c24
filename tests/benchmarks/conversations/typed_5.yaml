# Model-written, with no sight of the agent or its examples.
scenarios:
  - name: b5-plain-01
    policy: food_delivery
    orders:
      - {number: "53481", merchant: "Harbour Fish Bar", placed_at: -53, promised_at: -13, delivered_at: -19, delivery_fee: "2.49",
         lines: [{name: "Large Cod", unit_price: "10.40"},
                 {name: "Mushy Peas", unit_price: "2.15"},
                 {name: "Chips", unit_price: "3.80"}]}
    steps:
      - say: "alright mate, chippy tea's just turned up minus me peas"
      - say: "aye go on then"
    expect: {refunds: [{amount: "2.15", status: paid}]}

  - name: b5-plain-02
    policy: food_delivery
    orders:
      - {number: "66993", merchant: "Udupi Bhavan", placed_at: -57, promised_at: -17, delivered_at: -19, delivery_fee: "3.99",
         lines: [{name: "Mysore Masala Dosa", unit_price: "9.35"},
                 {name: "Filter Coffee", unit_price: "3.10"},
                 {name: "Rava Kesari", unit_price: "4.45"}]}
    steps:
      - say: "Dosa is fully burnt from one side, very bitter taste is coming. Kindly look into the same."
      - say: "Yes kindly proceed"
    expect: {refunds: [{amount: "9.35", status: paid}]}

  - name: b5-plain-03
    policy: food_delivery
    orders:
      - {number: "89473", merchant: "Big Earl's Smokehouse", placed_at: -59, promised_at: -19, delivered_at: -22, delivery_fee: "2.49",
         lines: [{name: "Pulled Pork Plate", unit_price: "16.50"},
                 {name: "Cornbread", unit_price: "3.25"},
                 {name: "Mac & Cheese", unit_price: "5.85"}]}
    steps:
      - say: "Y'all sent me a tub of baked beans where my macaroni oughta be"
      - say: "Yes ma'am that'll be fine"
    expect: {refunds: [{amount: "5.85", status: paid}]}

  - name: b5-plain-04
    policy: food_delivery
    orders:
      - {number: "23801", merchant: "Seoul Bird", placed_at: -62, promised_at: -22, delivered_at: -24, delivery_fee: "3.99",
         lines: [{name: "Boneless Fried Chicken with Gochujang Dip", unit_price: "12.80"},
                 {name: "Kimchi Fried Rice", unit_price: "9.50"}]}
    steps:
      - say: "chicken came but the lil pot of dip that goes w it didnt"
      - say: "yeh ok"
    expect: {refunds: [{amount: "3.20", status: paid}]}

  - name: b5-plain-05
    policy: food_delivery
    orders:
      - {number: "81030", merchant: "Pie Society", placed_at: -87, promised_at: -47, delivered_at: -13, delivery_fee: "3.49",
         lines: [{name: "Steak & Ale Pie", unit_price: "9.90"},
                 {name: "Creamy Mash", unit_price: "3.60"}]}
    steps:
      - say: "Was told one time and it rocked up more than half an hour after that. Not good enough"
    expect: {refunds: [{amount: "3.49", status: paid}]}

  - name: b5-plain-06
    policy: food_delivery
    orders:
      - {number: "52643", merchant: "Anadolu Ocakbasi", placed_at: -55, promised_at: -15, delivered_at: -19, delivery_fee: "2.49",
         lines: [{name: "Adana Kebab", unit_price: "14.60"},
                 {name: "Ayran", unit_price: "2.70"},
                 {name: "Lahmacun", unit_price: "6.20"}]}
    steps:
      - say: "Hello, I pay also for the yogurt drink but courier is not bring it"
      - say: "Yes I am accepting"
    expect: {refunds: [{amount: "2.70", status: paid}]}

  - name: b5-plain-07
    policy: retail
    orders:
      - {number: "26796", merchant: "Hearth & Larder", placed_at: -6736, promised_at: -2136, delivered_at: -2416, delivery_fee: "5.99",
         lines: [{name: "Glass Cafetiere 1L", unit_price: "23.95"},
                 {name: "Colombian Ground Coffee 250g", unit_price: "8.50"}]}
    steps:
      - say: "Opened the box this morning and the french press has a crack running top to bottom."
      - say: "Yes please, go ahead with that."
    expect: {refunds: [{amount: "23.95", status: paid}]}

  - name: b5-plain-08
    policy: retail
    orders:
      - {number: "40558", merchant: "Voltline", placed_at: -5671, promised_at: -520, delivered_at: -1351, delivery_fee: "5.99",
         lines: [{name: "Wireless Keyboard", unit_price: "39.00"},
                 {name: "Laptop Stand", unit_price: "27.50"},
                 {name: "USB-C to USB-C Cable 2m", unit_price: "11.49"}]}
    steps:
      - say: "no chargin lead in the parcle"
      - say: "yep"
    expect: {refunds: [{amount: "11.49", status: paid}]}

  - name: b5-plain-09
    policy: retail
    orders:
      - {number: "34838", merchant: "Little Acorn Kids", placed_at: -5939, promised_at: -781, delivered_at: -1619, delivery_fee: "5.99",
         lines: [{name: "Wooden Stacking Rings", unit_price: "14.00"},
                 {name: "Dinosaur Floor Puzzle 48pc", unit_price: "17.25"},
                 {name: "Bath Crayons", unit_price: "5.50"}]}
    steps:
      - say: "So my grandson is turning four on Saturday and he is absolutely mad about dinosaurs, talks of nothing else, and I sat down to wrap everything last night and would you believe the jigsaw you've sent is a farmyard one. Cows and a tractor. Not what I ordered at all."
      - say: "Oh yes, that would be lovely, thank you dear"
    expect: {refunds: [{amount: "17.25", status: paid}]}

  - name: b5-plain-10
    policy: retail
    orders:
      - {number: "68731", merchant: "Trailhead Outfitters", placed_at: -6795, promised_at: -2247, delivered_at: -2475, delivery_fee: "4.95",
         lines: [{name: "Rechargeable Headlamp 400lm", unit_price: "26.70"},
                 {name: "Merino Hiking Socks", unit_price: "16.00"}]}
    steps:
      - say: "HEAD TORCH IS DEAD. CHARGED IT ALL NIGHT AND NOTHING"
      - say: "YES REFUND IT"
    expect: {refunds: [{amount: "26.70", status: paid}]}

  - name: b5-count-01
    policy: food_delivery
    orders:
      - {number: "81481", merchant: "Taqueria El Faro", placed_at: -48, promised_at: -8, delivered_at: -13, delivery_fee: "2.49",
         lines: [{name: "Al Pastor Taco", unit_price: "3.65", quantity: 5},
                 {name: "Horchata", unit_price: "3.90"}]}
    steps:
      - say: "paid for 5 tacos, theres 3 in here"
      - say: "sure thing"
    expect: {refunds: [{amount: "7.30", status: paid}]}

  - name: b5-count-02
    policy: food_delivery
    orders:
      - {number: "52318", merchant: "Punjab Junction", placed_at: -51, promised_at: -11, delivered_at: -13, delivery_fee: "3.99",
         lines: [{name: "Dal Makhani", unit_price: "11.20"},
                 {name: "Tandoori Roti", unit_price: "1.85", quantity: 4},
                 {name: "Jeera Rice", unit_price: "4.30"}]}
    steps:
      - say: "bhai one roti is less in the packet, i had ordered four"
      - say: "haan ok do it"
    expect: {refunds: [{amount: "1.85", status: paid}]}

  - name: b5-count-03
    policy: food_delivery
    orders:
      - {number: "69906", merchant: "Bean There Espresso", placed_at: -47, promised_at: -7, delivered_at: -13, delivery_fee: "3.99",
         lines: [{name: "Flat White", unit_price: "4.70", quantity: 3},
                 {name: "Banana Bread", unit_price: "5.20"}]}
    steps:
      - say: "Two of the three coffees tipped over in the carrier, barely a mouthful left in either. Bit of a shocker"
      - say: "Yeah sweet, cheers"
    expect: {refunds: [{amount: "9.40", status: paid}]}

  - name: b5-count-04
    policy: food_delivery
    orders:
      - {number: "91271", merchant: "Glaze Days", placed_at: -45, promised_at: -5, delivered_at: -9, delivery_fee: "1.99",
         lines: [{name: "Boston Cream Donut", unit_price: "2.45", quantity: 8},
                 {name: "Cold Brew", unit_price: "4.95"}]}
    steps:
      - say: "three of the doughnuts got smashed totally flat, filling all over the box. the other five are ok"
      - say: "sounds good to me"
    expect: {refunds: [{amount: "7.35", status: paid}]}

  - name: b5-count-05
    policy: food_delivery
    orders:
      - {number: "33365", merchant: "Bao Down", placed_at: -52, promised_at: -12, delivered_at: -13, delivery_fee: "1.99",
         lines: [{name: "Dan Dan Noodles", unit_price: "11.75"},
                 {name: "Pork Belly Bao", unit_price: "4.15", quantity: 4}]}
    steps:
      - say: "only half of my buns arived"
      - say: "yes plz"
    expect: {refunds: [{amount: "8.30", status: paid}]}

  - name: b5-count-06
    policy: food_delivery
    orders:
      - {number: "95227", merchant: "Slice Republic", placed_at: -48, promised_at: -8, delivered_at: -11, delivery_fee: "1.99",
         lines: [{name: "Pepperoni Pizza 14in", unit_price: "17.00"},
                 {name: "Garlic Knots", unit_price: "5.50"},
                 {name: "Diet Coke Can", unit_price: "1.95", quantity: 3}]}
    steps:
      - say: "One of the cans is a Fanta. I ordered all diet cokes."
      - say: "That's fine, yes."
    expect: {refunds: [{amount: "1.95", status: paid}]}

  - name: b5-count-07
    policy: retail
    orders:
      - {number: "52680", merchant: "Table & Twine", placed_at: -6308, promised_at: -1590, delivered_at: -1988, delivery_fee: "4.95",
         lines: [{name: "Stemless Wine Glass", unit_price: "6.35", quantity: 6},
                 {name: "Linen Table Runner", unit_price: "22.00"}]}
    steps:
      - say: "Four of the glasses survived the trip. The other two are in bits."
      - say: "Please do"
    expect: {refunds: [{amount: "12.70", status: paid}]}

  - name: b5-count-08
    policy: retail
    orders:
      - {number: "21718", merchant: "Paper Kite Stationers", placed_at: -6170, promised_at: -1174, delivered_at: -1850, delivery_fee: "5.99",
         lines: [{name: "Gel Pen Set", unit_price: "9.80"},
                 {name: "A5 Dotted Notebook", unit_price: "4.60", quantity: 10}]}
    steps:
      - say: "Dear team, as per invoice notebook quantity is 10 nos. but we have received 7 nos. only. Please do the needful."
      - say: "Confirmed, please process."
    expect: {refunds: [{amount: "13.80", status: paid}]}

  - name: b5-count-09
    policy: retail
    orders:
      - {number: "48407", merchant: "Brightway Hardware", placed_at: -6098, promised_at: -900, delivered_at: -1778, delivery_fee: "4.95",
         lines: [{name: "LED Smart Bulb E26", unit_price: "9.15", quantity: 4},
                 {name: "Extension Cord 6ft", unit_price: "8.40"}]}
    steps:
      - say: "1 of the 4 lightbulbs doesnt light. tried it in 3 different lamps"
      - say: "k do it"
    expect: {refunds: [{amount: "9.15", status: paid}]}

  - name: b5-count-10
    policy: retail
    orders:
      - {number: "73497", merchant: "Wag & Whisker", placed_at: -6528, promised_at: -1799, delivered_at: -2208, delivery_fee: "4.95",
         lines: [{name: "Salmon Cat Food Tin", unit_price: "1.70", quantity: 12},
                 {name: "Feather Wand Toy", unit_price: "6.99"}]}
    steps:
      - say: "Good day. I order twelve tins for my cat, I count two times, in the carton are only ten."
      - say: "Yes, I agree with this"
    expect: {refunds: [{amount: "3.40", status: paid}]}

  - name: b5-multi-01
    policy: food_delivery
    orders:
      - {number: "56632", merchant: "Stacked Burger Co", placed_at: -58, promised_at: -18, delivered_at: -19, delivery_fee: "2.49",
         lines: [{name: "Double Smash Burger", unit_price: "11.90"},
                 {name: "Onion Rings", unit_price: "4.35"},
                 {name: "Strawberry Milkshake", unit_price: "5.60"}]}
    steps:
      - say: "no shake no rings. just a burger sitting alone in a bag lol"
      - say: "yup do that"
    expect: {refunds: [{amount: "9.95", status: paid}]}

  - name: b5-multi-02
    policy: food_delivery
    orders:
      - {number: "43865", merchant: "Baan Thai", placed_at: -57, promised_at: -17, delivered_at: -20, delivery_fee: "2.49",
         lines: [{name: "Pad See Ew", unit_price: "13.10"},
                 {name: "Green Curry", unit_price: "14.25"},
                 {name: "Mango Sticky Rice", unit_price: "7.40"}]}
    steps:
      - say: "The pad see ew was so salty nobody could eat it, and on top of that the mango dessert never came."
      - say: "Yes, refund both please"
    expect: {refunds: [{amount: "20.50", status: paid}]}

  - name: b5-multi-03
    policy: food_delivery
    orders:
      - {number: "71044", merchant: "Cluck Yeah", placed_at: -45, promised_at: -5, delivered_at: -11, delivery_fee: "3.99",
         lines: [{name: "Hot Chicken Sandwich", unit_price: "10.50"},
                 {name: "Waffle Fries", unit_price: "4.20"},
                 {name: "Sweet Tea", unit_price: "2.85"}]}
    steps:
      - say: "fries r stone cold n soggy and they gave me lemonade not tea smh"
      - say: "bet, yes"
    expect: {refunds: [{amount: "7.05", status: paid}]}

  - name: b5-multi-04
    policy: food_delivery
    orders:
      - {number: "40919", merchant: "Bombay Tiffin", placed_at: -58, promised_at: -18, delivered_at: -19, delivery_fee: "3.99",
         lines: [{name: "Mango Lassi", unit_price: "4.10"},
                 {name: "Vegetable Samosa", unit_price: "2.25", quantity: 4},
                 {name: "Chicken Biryani", unit_price: "14.80"},
                 {name: "Raita", unit_price: "2.55"}]}
    steps:
      - say: "Following are not delivered: 1) lassi 2) two out of four samosas 3) raita. Very careless packing."
      - say: "Ok approved from my side"
    expect: {refunds: [{amount: "11.15", status: paid}]}

  - name: b5-multi-05
    policy: food_delivery
    orders:
      - {number: "29428", merchant: "Kyoto Kitchen", placed_at: -84, promised_at: -44, delivered_at: -17, delivery_fee: "2.79",
         lines: [{name: "Chicken Katsu Curry", unit_price: "13.60"},
                 {name: "Edamame", unit_price: "4.55"},
                 {name: "Miso Soup", unit_price: "3.20"}]}
    steps:
      - say: "Nearly half an hour late AND they've forgotten the edamame. Brilliant."
      - say: "Fine, yes"
    expect: {refunds: [{amount: "7.34", status: paid}]}

  - name: b5-multi-06
    policy: food_delivery
    orders:
      - {number: "38188", merchant: "Brekkie Barn", placed_at: -52, promised_at: -12, delivered_at: -17, delivery_fee: "3.99",
         lines: [{name: "Bacon & Egg Roll", unit_price: "8.70"},
                 {name: "Acai Bowl", unit_price: "11.50"},
                 {name: "Hash Brown", unit_price: "2.30", quantity: 2}]}
    steps:
      - say: "morning, the bacon n egg roll was burnt to a crisp"
      - say: "oh and we're one hashie short, ordered two got one"
      - say: "yep all good, put it through"
    expect: {refunds: [{amount: "11.00", status: paid}]}

  - name: b5-multi-07
    policy: retail
    orders:
      - {number: "78305", merchant: "Dewdrop Beauty", placed_at: -6015, promised_at: -901, delivered_at: -1695, delivery_fee: "5.99",
         lines: [{name: "Vitamin C Serum 30ml", unit_price: "19.40"},
                 {name: "Gentle Foaming Cleanser", unit_price: "12.00"},
                 {name: "Shea Lip Balm", unit_price: "4.75"}]}
    steps:
      - say: "serum bottle arrived shattered 😭 and the chapstick isnt in the box at all"
      - say: "yes pleaseee"
    expect: {refunds: [{amount: "24.15", status: paid}]}

  - name: b5-multi-08
    policy: retail
    orders:
      - {number: "36606", merchant: "Greenfinger Garden Supply", placed_at: -6040, promised_at: -1388, delivered_at: -1720, delivery_fee: "5.99",
         lines: [{name: "Watering Can 9L", unit_price: "18.00"},
                 {name: "Bypass Pruning Shears", unit_price: "16.85"},
                 {name: "Nitrile Gardening Gloves", unit_price: "7.30"}]}
    steps:
      - say: "I have been through the packaging twice and can find neither the secateurs nor the gloves."
      - say: "Yes, I should be grateful if you would."
    expect: {refunds: [{amount: "24.15", status: paid}]}

  - name: b5-multi-09
    policy: retail
    orders:
      - {number: "37333", merchant: "Common Thread", placed_at: -6158, promised_at: -1061, delivered_at: -1838, delivery_fee: "5.99",
         lines: [{name: "Crew Neck T-Shirt Navy", unit_price: "15.50"},
                 {name: "Ribbed Beanie", unit_price: "11.20"},
                 {name: "Canvas Belt", unit_price: "13.00"}]}
    steps:
      - say: "The tee came with a hole in the armpit and you sent a scarf in place of the hat. Who packs these??"
      - say: "Yeah. Do it."
    expect: {refunds: [{amount: "26.70", status: paid}]}

  - name: b5-multi-10
    policy: retail
    orders:
      - {number: "20232", merchant: "Casa Clara Home", placed_at: -6277, promised_at: -1612, delivered_at: -1957, delivery_fee: "4.95",
         lines: [{name: "Ceramic Cereal Bowl", unit_price: "7.45", quantity: 4},
                 {name: "Bamboo Salad Servers", unit_price: "9.60"},
                 {name: "Cotton Tea Towel", unit_price: "5.00"}]}
    steps:
      - say: "hola, 2 bowls are arrive broken and also is missing the salad servers"
      - say: "si, yes please"
    expect: {refunds: [{amount: "24.50", status: paid}]}

  - name: b5-correct-01
    policy: food_delivery
    orders:
      - {number: "20696", merchant: "Golden Lotus", placed_at: -55, promised_at: -15, delivered_at: -20, delivery_fee: "2.49",
         lines: [{name: "Beef Chow Mein", unit_price: "11.40"},
                 {name: "Prawn Crackers", unit_price: "2.90"},
                 {name: "Sesame Prawn Toast", unit_price: "5.75"}]}
    steps:
      - say: "prawn crackers are missing"
      - say: "sorry no, I meant the prawn toast. We've got the crackers"
      - say: "yes that's the one"
    expect: {refunds: [{amount: "5.75", status: paid}]}

  - name: b5-correct-02
    policy: food_delivery
    orders:
      - {number: "47453", merchant: "Empanada Mama Rosa", placed_at: -52, promised_at: -12, delivered_at: -14, delivery_fee: "3.99",
         lines: [{name: "Beef Empanada", unit_price: "3.35", quantity: 6},
                 {name: "Chimichurri Salad", unit_price: "6.80"}]}
    steps:
      - say: "I'm short two empanadas"
      - say: "hang on, recounted. it's three missing, not two"
      - say: "Correct, go ahead"
    expect: {refunds: [{amount: "10.05", status: paid}]}

  - name: b5-correct-03
    policy: food_delivery
    orders:
      - {number: "48243", merchant: "Curry Leaf", placed_at: -47, promised_at: -7, delivered_at: -10, delivery_fee: "3.99",
         lines: [{name: "Lamb Rogan Josh", unit_price: "14.90"},
                 {name: "Butter Naan", unit_price: "3.15", quantity: 3}]}
    steps:
      - say: "2 naans not received"
      - say: "Sorry, two were stuck together. Only 1 is missing actually."
      - say: "Yes that is right"
    expect: {refunds: [{amount: "3.15", status: paid}]}

  - name: b5-correct-04
    policy: food_delivery
    orders:
      - {number: "41739", merchant: "Green Fork", placed_at: -44, promised_at: -4, delivered_at: -8, delivery_fee: "1.99",
         lines: [{name: "Harvest Grain Bowl", unit_price: "12.30"},
                 {name: "Tomato Basil Soup", unit_price: "6.45"},
                 {name: "Sparkling Water", unit_price: "2.50"}]}
    steps:
      - say: "my soup didn't come"
      - say: "ok so actually there is a soup at the bottom of the bag, but it's broccoli, not the tomato I ordered. so wrong one rather than missing"
      - say: "yes thanks"
    expect: {refunds: [{amount: "6.45", status: paid}]}

  - name: b5-correct-05
    policy: food_delivery
    orders:
      - {number: "41821", merchant: "Forno Vivo", placed_at: -53, promised_at: -13, delivered_at: -18, delivery_fee: "3.99",
         lines: [{name: "Margherita Pizza", unit_price: "12.00"},
                 {name: "Diavola Pizza", unit_price: "14.35"},
                 {name: "Rocket Salad", unit_price: "5.40"}]}
    steps:
      - say: "the margherita is burned black under"
      - say: "No no, excuse me, I confuse the boxes. Burned is the diavola, margherita is good"
      - say: "Perfect, yes"
    expect: {refunds: [{amount: "14.35", status: paid}]}

  - name: b5-correct-06
    policy: food_delivery
    orders:
      - {number: "57919", merchant: "Banh Mi Bros", placed_at: -63, promised_at: -23, delivered_at: -25, delivery_fee: "2.49",
         lines: [{name: "Lemongrass Pork Banh Mi", unit_price: "7.15", quantity: 2},
                 {name: "Lychee Iced Tea", unit_price: "4.40"}]}
    steps:
      - say: "both rolls are stale as, rock hard"
      - say: "nah hold up, missus says hers is alright. just the one then"
      - say: "yeah go for it"
    expect: {refunds: [{amount: "7.15", status: paid}]}

  - name: b5-correct-07
    policy: retail
    orders:
      - {number: "61110", merchant: "Slumber Lane", placed_at: -6609, promised_at: -1512, delivered_at: -2289, delivery_fee: "5.99",
         lines: [{name: "Cotton Fitted Sheet Queen", unit_price: "32.00"},
                 {name: "Cotton Flat Sheet Queen", unit_price: "28.40"},
                 {name: "Pillowcase Pair", unit_price: "14.00"}]}
    steps:
      - say: "The fitted sheet wasn't in my package."
      - say: "Oops, I have that backwards. The one with the elastic is here, it's the flat sheet I don't have."
      - say: "Yes, that's correct now."
    expect: {refunds: [{amount: "28.40", status: paid}]}

  - name: b5-correct-08
    policy: retail
    orders:
      - {number: "46068", merchant: "Wick & Willow", placed_at: -6199, promised_at: -1237, delivered_at: -1879, delivery_fee: "4.95",
         lines: [{name: "Soy Jar Candle", unit_price: "8.25", quantity: 5},
                 {name: "Wick Trimmer", unit_price: "9.00"}]}
    steps:
      - say: "one candle jar is cracked"
      - say: "ugh just unwrapped the rest, make that 3 cracked in total"
      - say: "ok yes"
    expect: {refunds: [{amount: "24.75", status: paid}]}

  - name: b5-correct-09
    policy: retail
    orders:
      - {number: "90677", merchant: "Gadget Bazaar", placed_at: -6330, promised_at: -1512, delivered_at: -2010, delivery_fee: "5.99",
         lines: [{name: "Silicone Phone Case", unit_price: "12.99"},
                 {name: "Car Phone Mount", unit_price: "15.75"},
                 {name: "20W Wall Charger", unit_price: "17.60"}]}
    steps:
      - say: "mobile holder for car is defective"
      - say: "Sorry typed by mistake, holder is working. It is the charger which is not working."
      - say: "ok sir go ahead"
    expect: {refunds: [{amount: "17.60", status: paid}]}

  - name: b5-correct-10
    policy: retail
    orders:
      - {number: "46840", merchant: "Inkwell Art Supply", placed_at: -6770, promised_at: -1862, delivered_at: -2450, delivery_fee: "5.99",
         lines: [{name: "Acrylic Paint Tube 120ml", unit_price: "5.45", quantity: 6},
                 {name: "Stretched Canvas 16x20", unit_price: "12.50"}]}
    steps:
      - say: "4 of my paints r missing"
      - say: "wait my kid had run off with a couple. so its 2 missing not 4"
      - say: "ya accept"
    expect: {refunds: [{amount: "10.90", status: paid}]}

  - name: b5-add-01
    policy: food_delivery
    orders:
      - {number: "43811", merchant: "Cedar House", placed_at: -48, promised_at: -8, delivered_at: -13, delivery_fee: "3.99",
         lines: [{name: "Chicken Shawarma Plate", unit_price: "14.20"},
                 {name: "Hummus", unit_price: "5.30"},
                 {name: "Stuffed Grape Leaves", unit_price: "6.15"}]}
    steps:
      - say: "There's no houmous in the bag"
      - say: "Just noticed the vine leaves aren't here either"
      - say: "Yes to both, ta"
    expect: {refunds: [{amount: "11.45", status: paid}]}

  - name: b5-add-02
    policy: food_delivery
    orders:
      - {number: "45805", merchant: "Wing Depot", placed_at: -50, promised_at: -10, delivered_at: -16, delivery_fee: "2.49",
         lines: [{name: "10pc Buffalo Wings", unit_price: "13.99"},
                 {name: "Mozzarella Sticks", unit_price: "6.79"},
                 {name: "Root Beer", unit_price: "2.59"}]}
    steps:
      - say: "driver never gave me my soda"
      - say: "also the mozz sticks are still frozen in the middle, add those"
      - say: "aight yes"
    expect: {refunds: [{amount: "9.38", status: paid}]}

  - name: b5-add-03
    policy: food_delivery
    orders:
      - {number: "70229", merchant: "Chaat Corner", placed_at: -60, promised_at: -20, delivered_at: -23, delivery_fee: "2.49",
         lines: [{name: "Pav Bhaji", unit_price: "8.95"},
                 {name: "Bhel Puri", unit_price: "6.10"},
                 {name: "Gulab Jamun", unit_price: "4.65"}]}
    steps:
      - say: "Pav bhaji has leaked completely in the cover, nothing is left to eat"
      - say: "One more thing, jamun also is not there"
      - say: "Yes please do both"
    expect: {refunds: [{amount: "13.60", status: paid}]}

  - name: b5-add-04
    policy: food_delivery
    orders:
      - {number: "59162", merchant: "Sushi Tomo", placed_at: -45, promised_at: -5, delivered_at: -8, delivery_fee: "2.49",
         lines: [{name: "Salmon Avocado Roll", unit_price: "9.20"},
                 {name: "Seaweed Salad", unit_price: "4.85"},
                 {name: "Mochi Ice Cream", unit_price: "2.35", quantity: 3}]}
    steps:
      - say: "Seaweed salad was left out of my order."
      - say: "Before I accept, I also only got one of the three mochi."
      - say: "Great, I accept."
    expect: {refunds: [{amount: "9.55", status: paid}]}

  - name: b5-add-05
    policy: food_delivery
    orders:
      - {number: "22827", merchant: "The Parma Pub", placed_at: -60, promised_at: -20, delivered_at: -23, delivery_fee: "1.99",
         lines: [{name: "Chicken Parmigiana", unit_price: "19.50"},
                 {name: "Garlic Bread", unit_price: "5.05"},
                 {name: "Pot of Gravy", unit_price: "1.60"},
                 {name: "Ginger Beer", unit_price: "3.70"}]}
    steps:
      - say: "G'day, no garlic bread with our parma"
      - say: "gravy's a no show too"
      - say: "far out, and the ginger beer"
      - say: "yep that's the lot, go ahead"
    expect: {refunds: [{amount: "10.35", status: paid}]}

  - name: b5-add-06
    policy: food_delivery
    orders:
      - {number: "67341", merchant: "Pierogarnia Basia", placed_at: -62, promised_at: -22, delivered_at: -23, delivery_fee: "1.99",
         lines: [{name: "Potato & Cheese Pierogi", unit_price: "9.45"},
                 {name: "Beetroot Borscht", unit_price: "5.15"},
                 {name: "Apple Cake", unit_price: "4.90"}]}
    steps:
      - say: "dumplings came totaly cold and hard"
      - say: "and soup the same, cold like from fridge"
      - say: "good, I take this refund"
    expect: {refunds: [{amount: "14.60", status: paid}]}

  - name: b5-add-07
    policy: retail
    orders:
      - {number: "74382", merchant: "Pedal Works", placed_at: -6671, promised_at: -1515, delivered_at: -2351, delivery_fee: "5.99",
         lines: [{name: "Mini Bike Pump", unit_price: "21.00"},
                 {name: "Brass Bicycle Bell", unit_price: "9.55"},
                 {name: "Puncture Repair Kit", unit_price: "6.20"}]}
    steps:
      - say: "Bell wasn't in the jiffy bag"
      - say: "Come to think of it nor was the puncture kit, can you stick that on as well"
      - say: "Spot on, yes"
    expect: {refunds: [{amount: "15.75", status: paid}]}

  - name: b5-add-08
    policy: retail
    orders:
      - {number: "41752", merchant: "Baker's Pantry", placed_at: -5822, promised_at: -1002, delivered_at: -1502, delivery_fee: "4.95",
         lines: [{name: "Digital Kitchen Scale", unit_price: "18.65"},
                 {name: "Silicone Spatula", unit_price: "6.40"},
                 {name: "Springform Pan 9in", unit_price: "15.00"}]}
    steps:
      - say: "The scale's screen is smashed and it won't turn on."
      - say: "Oh, and I don't see the spatula anywhere in the box."
      - say: "Yes, please refund those."
    expect: {refunds: [{amount: "25.05", status: paid}]}

  - name: b5-add-09
    policy: retail
    orders:
      - {number: "39097", merchant: "Core Motion", placed_at: -5599, promised_at: -678, delivered_at: -1279, delivery_fee: "4.95",
         lines: [{name: "Insulated Water Bottle 750ml", unit_price: "20.35"},
                 {name: "Yoga Mat 6mm", unit_price: "29.00"},
                 {name: "Jump Rope", unit_price: "8.90"}]}
    steps:
      - say: "skipping rope not recieved"
      - say: "plus flask is having big dent and leaking from bottom"
      - say: "okay confirm"
    expect: {refunds: [{amount: "29.25", status: paid}]}

  - name: b5-add-10
    policy: retail
    orders:
      - {number: "54578", merchant: "Nook & Frame", placed_at: -6303, promised_at: -1238, delivered_at: -1983, delivery_fee: "5.99",
         lines: [{name: "Picture Frame 8x10", unit_price: "12.15"},
                 {name: "Small Ceramic Vase", unit_price: "13.70"},
                 {name: "Scented Reed Diffuser", unit_price: "16.00"}]}
    steps:
      - say: "glass in the photo frame is broken"
      - say: "are you kidding me. the vase is chipped too"
      - say: "yes. obviously."
    expect: {refunds: [{amount: "25.85", status: paid}]}

  - name: b5-aside-01
    policy: food_delivery
    orders:
      - {number: "28537", merchant: "Noodle Yard", placed_at: -51, promised_at: -11, delivered_at: -15, delivery_fee: "1.99",
         lines: [{name: "Tonkotsu Ramen", unit_price: "14.50"},
                 {name: "Pork Gyoza", unit_price: "6.55"}]}
    steps:
      - say: "the dumplings didnt make it into the bag"
      - say: "does that go back on my card or is it app credit"
      - say: "cool, yes then"
    expect: {refunds: [{amount: "6.55", status: paid}]}

  - name: b5-aside-02
    policy: food_delivery
    orders:
      - {number: "63496", merchant: "Spud Shack", placed_at: -51, promised_at: -11, delivered_at: -15, delivery_fee: "2.49",
         lines: [{name: "Loaded Jacket Potato", unit_price: "8.35"},
                 {name: "Coleslaw", unit_price: "2.20"}]}
    steps:
      - say: "My baked potato was freezing cold, cheese hadn't even melted"
      - say: "How long does the money usually take to come through?"
      - say: "Right you are, yes please"
    expect: {refunds: [{amount: "8.35", status: paid}]}

  - name: b5-aside-03
    policy: food_delivery
    orders:
      - {number: "59499", merchant: "Hyderabad House", placed_at: -46, promised_at: -6, delivered_at: -12, delivery_fee: "2.49",
         lines: [{name: "Mutton Biryani", unit_price: "16.40"},
                 {name: "Mirchi ka Salan", unit_price: "3.50"},
                 {name: "Double ka Meetha", unit_price: "5.35"}]}
    steps:
      - say: "Double ka meetha is missing from my parcel"
      - say: "Am I chatting with real person or bot?"
      - say: "Ok no issue, please refund"
    expect: {refunds: [{amount: "5.35", status: paid}]}

  - name: b5-aside-04
    policy: food_delivery
    orders:
      - {number: "96826", merchant: "Sunny Side Diner", placed_at: -53, promised_at: -13, delivered_at: -17, delivery_fee: "3.99",
         lines: [{name: "Buttermilk Pancakes", unit_price: "9.75"},
                 {name: "Side of Bacon", unit_price: "4.05"},
                 {name: "Orange Juice", unit_price: "3.50"}]}
    steps:
      - say: "Hi there! Didn't get my bacon this morning."
      - say: "The driver won't get in trouble over this, will he? He was such a sweet kid."
      - say: "Okay, then yes, I'll take it."
    expect: {refunds: [{amount: "4.05", status: paid}]}

  - name: b5-aside-05
    policy: food_delivery
    orders:
      - {number: "20443", merchant: "Poke Point", placed_at: -58, promised_at: -18, delivered_at: -23, delivery_fee: "3.99",
         lines: [{name: "Ahi Poke Bowl", unit_price: "14.15"},
                 {name: "Coconut Water", unit_price: "3.60"}]}
    steps:
      - say: "got a tofu bowl instead of my tuna one"
      - say: "been one of those days honestly, locked myself out this arvo and now this haha"
      - say: "do i need to send a pic or anything"
      - say: "righto, yes to the refund"
    expect: {refunds: [{amount: "14.15", status: paid}]}

  - name: b5-aside-06
    policy: food_delivery
    orders:
      - {number: "98116", merchant: "Island Pot", placed_at: -50, promised_at: -10, delivered_at: -11, delivery_fee: "1.99",
         lines: [{name: "Jerk Chicken Meal", unit_price: "13.80"},
                 {name: "Beef Patty", unit_price: "3.45", quantity: 2}]}
    steps:
      - say: "neither of my patties came"
      - say: "how did u work out that amount?"
      - say: "makes sense. go ahead"
    expect: {refunds: [{amount: "6.90", status: paid}]}

  - name: b5-aside-07
    policy: retail
    orders:
      - {number: "64288", merchant: "Lumen Living", placed_at: -5935, promised_at: -1126, delivered_at: -1615, delivery_fee: "5.99",
         lines: [{name: "LED Desk Lamp", unit_price: "27.85"},
                 {name: "Cable Clips", unit_price: "4.50"}]}
    steps:
      - say: "The lamp arrived with its neck snapped."
      - say: "Would I have to post the broken one back to you?"
      - say: "Very well, I accept the refund."
    expect: {refunds: [{amount: "27.85", status: paid}]}

  - name: b5-aside-08
    policy: retail
    orders:
      - {number: "28653", merchant: "Chapter & Verse Books", placed_at: -6576, promised_at: -1753, delivered_at: -2256, delivery_fee: "4.95",
         lines: [{name: "World Atlas Hardcover", unit_price: "34.00"},
                 {name: "Pocket Spanish Dictionary", unit_price: "10.95"}]}
    steps:
      - say: "Hello, the dictionary was not inside of the package."
      - say: "One question, do you make also shipping to Portugal? My sister lives there"
      - say: "Understood. Yes, make the refund please"
    expect: {refunds: [{amount: "10.95", status: paid}]}

  - name: b5-aside-09
    policy: retail
    orders:
      - {number: "60626", merchant: "Bumble Baby", placed_at: -6270, promised_at: -1392, delivered_at: -1950, delivery_fee: "5.99",
         lines: [{name: "Muslin Swaddle 3-Pack", unit_price: "24.00"},
                 {name: "Baby Hairbrush", unit_price: "6.00"},
                 {name: "Silicone Teething Ring", unit_price: "7.65"}]}
    steps:
      - say: "teether missing from the box"
      - say: "one sec baby's crying"
      - say: "ok back. yes pls"
    expect: {refunds: [{amount: "7.65", status: paid}]}

  - name: b5-aside-10
    policy: retail
    orders:
      - {number: "66576", merchant: "Rainy Day Goods", placed_at: -6716, promised_at: -1592, delivered_at: -2396, delivery_fee: "4.95",
         lines: [{name: "Compact Travel Umbrella", unit_price: "19.15"},
                 {name: "Waterproof Tote", unit_price: "22.00"}]}
    steps:
      - say: "brolly's faulty, two spokes were bent out the packet and it won't open"
      - say: "If I say yes can I still come back if something else turns out to be wrong?"
      - say: "Go on then, yes"
    expect: {refunds: [{amount: "19.15", status: paid}]}

  - name: b5-decline-01
    policy: food_delivery
    orders:
      - {number: "60116", merchant: "Burrito Bandito", placed_at: -48, promised_at: -8, delivered_at: -9, delivery_fee: "2.49",
         lines: [{name: "Steak Burrito Bowl", unit_price: "12.60"},
                 {name: "Chips & Queso", unit_price: "4.80"}]}
    steps:
      - say: "queso and chips werent in there"
      - say: "nah don't bother refunding, just wanted yall to know"
    expect: {}

  - name: b5-decline-02
    policy: food_delivery
    orders:
      - {number: "83012", merchant: "The Sunday Roast Co", placed_at: -61, promised_at: -21, delivered_at: -25, delivery_fee: "3.99",
         lines: [{name: "Roast Beef Dinner", unit_price: "16.95"},
                 {name: "Cauliflower Cheese", unit_price: "4.25"}]}
    steps:
      - say: "The cauliflower cheese was rather burnt, I'm afraid."
      - say: "No, thank you. I wasn't after any money."
    expect: {}

  - name: b5-decline-03
    policy: food_delivery
    orders:
      - {number: "61391", merchant: "Amma's Kitchen", placed_at: -45, promised_at: -5, delivered_at: -11, delivery_fee: "3.99",
         lines: [{name: "Idli Sambar", unit_price: "7.20"},
                 {name: "Medu Vada", unit_price: "5.10"}]}
    steps:
      - say: "Vada came very oily and cold"
      - say: "No need of refund, only tell them to improve"
    expect: {}

  - name: b5-decline-04
    policy: food_delivery
    orders:
      - {number: "44218", merchant: "Boba Lab", placed_at: -53, promised_at: -13, delivered_at: -14, delivery_fee: "2.49",
         lines: [{name: "Brown Sugar Milk Tea", unit_price: "5.95"},
                 {name: "Popcorn Chicken", unit_price: "7.50"}]}
    steps:
      - say: "wrong boba, i got taro"
      - say: "nope"
    expect: {}

  - name: b5-decline-05
    policy: food_delivery
    orders:
      - {number: "83074", merchant: "Souvlaki Stop", placed_at: -56, promised_at: -16, delivered_at: -21, delivery_fee: "3.99",
         lines: [{name: "Pork Souvlaki Wrap", unit_price: "10.30"},
                 {name: "Tzatziki", unit_price: "2.40"}]}
    steps:
      - say: "they forgot me tzatziki"
      - say: "yeah nah, not worth it for a couple of bucks, leave it"
    expect: {}

  - name: b5-decline-06
    policy: food_delivery
    orders:
      - {number: "81936", merchant: "Le Petit Four", placed_at: -59, promised_at: -19, delivered_at: -23, delivery_fee: "2.49",
         lines: [{name: "Quiche Lorraine", unit_price: "8.60"},
                 {name: "Chocolate Eclair", unit_price: "4.70"}]}
    steps:
      - say: "The eclair is arrived all crushed"
      - say: "No, I do not wish a reimbursement. It is a small bakery, I prefer they keep it"
    expect: {}

  - name: b5-decline-07
    policy: retail
    orders:
      - {number: "43084", merchant: "Mugshot Ceramics", placed_at: -6122, promised_at: -904, delivered_at: -1802, delivery_fee: "4.95",
         lines: [{name: "Speckled Stoneware Mug", unit_price: "14.40"},
                 {name: "Cork Coaster Set", unit_price: "8.00"}]}
    steps:
      - say: "there's a chip on the base of the mug"
      - say: "Thanks but I'll pass on the refund, I can live with it"
    expect: {}

  - name: b5-decline-08
    policy: retail
    orders:
      - {number: "27471", merchant: "Toolbarn", placed_at: -5927, promised_at: -931, delivered_at: -1607, delivery_fee: "4.95",
         lines: [{name: "Cordless Screwdriver", unit_price: "36.00"},
                 {name: "Tape Measure 25ft", unit_price: "9.35"}]}
    steps:
      - say: "No tape measure in the box."
      - say: "Keep your money. I don't want it."
    expect: {}

  - name: b5-decline-09
    policy: retail
    orders:
      - {number: "53578", merchant: "Sock Drawer", placed_at: -5941, promised_at: -1418, delivered_at: -1621, delivery_fee: "5.99",
         lines: [{name: "Wool Socks Charcoal", unit_price: "11.60"},
                 {name: "Cotton Boxers 2-Pack", unit_price: "18.00"}]}
    steps:
      - say: "ordered grey socks, recieved green ones"
      - say: "hmm no ta, declining that"
    expect: {}

  - name: b5-decline-10
    policy: retail
    orders:
      - {number: "22997", merchant: "Pawsome Supplies", placed_at: -6512, promised_at: -1699, delivered_at: -2192, delivery_fee: "5.99",
         lines: [{name: "Rope Tug Toy", unit_price: "8.15"},
                 {name: "Reflective Dog Leash", unit_price: "17.50"}]}
    steps:
      - say: "The dog's rope toy showed up already frayed and coming apart"
      - say: "how much would I be getting back again?"
      - say: "Ok, no. Please don't refund it."
    expect: {}

  - name: b5-fine-01
    policy: food_delivery
    orders:
      - {number: "66877", merchant: "Mamma Lucia", placed_at: -55, promised_at: -15, delivered_at: -17, delivery_fee: "1.99",
         lines: [{name: "Beef Lasagne", unit_price: "14.70"},
                 {name: "Caesar Salad", unit_price: "7.35"},
                 {name: "Cannoli", unit_price: "4.90"}]}
    steps:
      - say: "Lasagne was gorgeous and the cannoli too, but we never got the salad"
      - say: "yes please"
    expect: {refunds: [{amount: "7.35", status: paid}]}

  - name: b5-fine-02
    policy: food_delivery
    orders:
      - {number: "72991", merchant: "Shake Station", placed_at: -57, promised_at: -17, delivered_at: -23, delivery_fee: "3.99",
         lines: [{name: "Classic Cheeseburger", unit_price: "9.60"},
                 {name: "Crinkle Fries", unit_price: "3.90"},
                 {name: "Vanilla Shake", unit_price: "5.25"}]}
    steps:
      - say: "nothing wrong w the burger or fries. the shake tho had leaked everywhere, cup basically empty"
      - say: "sure"
    expect: {refunds: [{amount: "5.25", status: paid}]}

  - name: b5-fine-03
    policy: food_delivery
    orders:
      - {number: "22368", merchant: "Dilli Darbar", placed_at: -60, promised_at: -20, delivered_at: -23, delivery_fee: "3.99",
         lines: [{name: "Paneer Butter Masala", unit_price: "12.90"},
                 {name: "Lachha Paratha", unit_price: "3.55"},
                 {name: "Steamed Rice", unit_price: "3.00"}]}
    steps:
      - say: "Sorry for the late message, I was in a meeting. Paneer and rice came properly, only paratha is not there."
      - say: "Yes, thank you so much"
    expect: {refunds: [{amount: "3.55", status: paid}]}

  - name: b5-fine-04
    policy: food_delivery
    orders:
      - {number: "91967", merchant: "Corner Deli", placed_at: -48, promised_at: -8, delivered_at: -12, delivery_fee: "3.99",
         lines: [{name: "Pastrami on Rye", unit_price: "12.45"},
                 {name: "Cold Brew Coffee", unit_price: "4.50"},
                 {name: "Dill Pickle", unit_price: "1.50"}]}
    steps:
      - say: "Don't get me wrong, I love this place and the cold brew was great, but the sandwich was a soggy mess today."
      - say: "Works for me"
    expect: {refunds: [{amount: "12.45", status: paid}]}

  - name: b5-fine-05
    policy: food_delivery
    orders:
      - {number: "74896", merchant: "Charcoal Charlie's", placed_at: -64, promised_at: -24, delivered_at: -25, delivery_fee: "1.99",
         lines: [{name: "Half Charcoal Chicken", unit_price: "12.20"},
                 {name: "Large Chips", unit_price: "5.90"},
                 {name: "Tabbouleh", unit_price: "4.95"}]}
    steps:
      - say: "Thought the chips were missing but they were under the chook. The tabouli really isn't here though"
      - say: "Too easy, yes"
    expect: {refunds: [{amount: "4.95", status: paid}]}

  - name: b5-fine-06
    policy: food_delivery
    orders:
      - {number: "67996", merchant: "Mekong Garden", placed_at: -52, promised_at: -12, delivered_at: -15, delivery_fee: "1.99",
         lines: [{name: "Chicken Fried Rice", unit_price: "10.80"},
                 {name: "Hot & Sour Soup", unit_price: "5.65"},
                 {name: "Crispy Tofu", unit_price: "7.90"}]}
    steps:
      - say: "Excuse me for disturb, maybe I write in wrong place. Rice very good, driver very fast. But soup is spill, all outside the box."
      - say: "yes it is ok for me"
    expect: {refunds: [{amount: "5.65", status: paid}]}

  - name: b5-fine-07
    policy: retail
    orders:
      - {number: "69330", merchant: "Desk Theory", placed_at: -5448, promised_at: -249, delivered_at: -1128, delivery_fee: "4.95",
         lines: [{name: "Felt Desk Mat", unit_price: "24.00"},
                 {name: "Wireless Mouse", unit_price: "21.45"},
                 {name: "Monitor Light Bar", unit_price: "38.00"}]}
    steps:
      - say: "Desk mat and light bar are perfect. Mouse doesn't work at all, even with new batteries."
      - say: "Confirm"
    expect: {refunds: [{amount: "21.45", status: paid}]}

  - name: b5-fine-08
    policy: retail
    orders:
      - {number: "95827", merchant: "Potter & Pip", placed_at: -6002, promised_at: -1043, delivered_at: -1682, delivery_fee: "4.95",
         lines: [{name: "Porcelain Teapot", unit_price: "28.00"},
                 {name: "Earl Grey Loose Leaf", unit_price: "9.00"},
                 {name: "Stainless Tea Strainer", unit_price: "5.55"}]}
    steps:
      - say: "The box looked badly crushed and I feared the worst, but the teapot is in one piece. There's no strainer, however."
      - say: "That would be fine, thanks."
    expect: {refunds: [{amount: "5.55", status: paid}]}

  - name: b5-fine-09
    policy: retail
    orders:
      - {number: "21189", merchant: "Coastline Surf Shop", placed_at: -6149, promised_at: -1131, delivered_at: -1829, delivery_fee: "4.95",
         lines: [{name: "Polarised Sunglasses", unit_price: "25.30"},
                 {name: "Beach Towel", unit_price: "19.00"},
                 {name: "Zinc Sunscreen Stick", unit_price: "8.50"}]}
    steps:
      - say: "sorry to be a pain! towel's a ripper, no dramas there, but the sunnies came with a big scratch across one lens"
      - say: "yes ta"
    expect: {refunds: [{amount: "25.30", status: paid}]}

  - name: b5-fine-10
    policy: retail
    orders:
      - {number: "79352", merchant: "Fresh Face Co", placed_at: -5572, promised_at: -927, delivered_at: -1252, delivery_fee: "4.95",
         lines: [{name: "Argan Shampoo", unit_price: "13.25"},
                 {name: "Argan Conditioner", unit_price: "13.85"},
                 {name: "Wide Tooth Comb", unit_price: "4.00"}]}
    steps:
      - say: "Returning customer here, never had an issue before. Got the shampoo, got the comb, did not get the conditioner."
      - say: "Yes go ahead"
    expect: {refunds: [{amount: "13.85", status: paid}]}

  - name: b5-withdraw-01
    policy: food_delivery
    orders:
      - {number: "26124", merchant: "Patty Wagon", placed_at: -45, promised_at: -5, delivered_at: -11, delivery_fee: "1.99",
         lines: [{name: "Bacon Burger", unit_price: "11.30"},
                 {name: "Sweet Potato Fries", unit_price: "4.60"}]}
    steps:
      - say: "fries missing"
      - say: "lol nvm they were under the napkins"
    expect: {}

  - name: b5-withdraw-02
    policy: food_delivery
    orders:
      - {number: "43713", merchant: "Spice Mahal", placed_at: -51, promised_at: -11, delivered_at: -17, delivery_fee: "2.49",
         lines: [{name: "Chicken Korma", unit_price: "12.40"},
                 {name: "Onion Bhaji", unit_price: "4.35"},
                 {name: "Pilau Rice", unit_price: "3.60"}]}
    steps:
      - say: "We haven't had our bhajis"
      - say: "Ignore me, my husband had already put them in the oven to keep warm. No refund needed, sorry!"
    expect: {}

  - name: b5-withdraw-03
    policy: food_delivery
    orders:
      - {number: "45758", merchant: "Momo Hut", placed_at: -50, promised_at: -10, delivered_at: -12, delivery_fee: "3.99",
         lines: [{name: "Steamed Chicken Momos", unit_price: "8.80"},
                 {name: "Veg Hakka Noodles", unit_price: "9.40"},
                 {name: "Thums Up", unit_price: "2.30"}]}
    steps:
      - say: "Noodles not delivered"
      - say: "Actually delivery boy came back just now and gave it. Please cancel my complaint"
    expect: {}

  - name: b5-withdraw-04
    policy: food_delivery
    orders:
      - {number: "35600", merchant: "Verde Juice Bar", placed_at: -49, promised_at: -9, delivered_at: -13, delivery_fee: "1.99",
         lines: [{name: "Berry Blast Smoothie", unit_price: "7.25"},
                 {name: "Avocado Toast", unit_price: "9.10"}]}
    steps:
      - say: "i think they give me wrong smoothie"
      - say: "ah no, I taste it now and is the correct one, only the sticker was bad. forget it please"
    expect: {}

  - name: b5-withdraw-05
    policy: food_delivery
    orders:
      - {number: "52255", merchant: "Sakura Catering", placed_at: -45, promised_at: -5, delivered_at: -10, delivery_fee: "1.99",
         lines: [{name: "Deluxe Sushi Party Platter", unit_price: "68.50"},
                 {name: "Miso Soup", unit_price: "3.40"},
                 {name: "Green Tea", unit_price: "2.60"}]}
    steps:
      - say: "The big sushi platter isn't here, I only got the soup and tea. I have guests coming!"
      - say: "Yes, refund it"
      - say: "Oh my gosh, it was in a separate bag on the porch. I have it. Please cancel that refund request."
    expect: {refunds: [{amount: "68.50", status: withdrawn}]}

  - name: b5-withdraw-06
    policy: food_delivery
    orders:
      - {number: "80582", merchant: "Low & Slow BBQ", placed_at: -44, promised_at: -4, delivered_at: -9, delivery_fee: "1.99",
         lines: [{name: "Full Rack Pork Ribs", unit_price: "21.90", quantity: 4},
                 {name: "Potato Salad", unit_price: "5.50"}]}
    steps:
      - say: "ordered 4 racks of ribs and only 1 showed up"
      - say: "yeah do it"
      - say: "scratch that mate, driver's just dropped the other three round. don't need the money back"
    expect: {refunds: [{amount: "65.70", status: withdrawn}]}

  - name: b5-withdraw-07
    policy: retail
    orders:
      - {number: "65138", merchant: "Pixel Depot", placed_at: -6672, promised_at: -1764, delivered_at: -2352, delivery_fee: "4.95",
         lines: [{name: "Action Camera", unit_price: "89.00"},
                 {name: "64GB microSD Card", unit_price: "12.75"}]}
    steps:
      - say: "memory card wasnt in the package"
      - say: "found it, taped inside the flap. disregard"
    expect: {}

  - name: b5-withdraw-08
    policy: retail
    orders:
      - {number: "87173", merchant: "Tick Tock Home", placed_at: -5893, promised_at: -1315, delivered_at: -1573, delivery_fee: "4.95",
         lines: [{name: "Silent Wall Clock", unit_price: "22.60"},
                 {name: "Picture Hooks", unit_price: "3.50"}]}
    steps:
      - say: "The clock you sent doesn't work."
      - say: "Well, I feel silly. There was a plastic tab over the battery. It's running now so I won't be needing that refund."
    expect: {}

  - name: b5-withdraw-09
    policy: retail
    orders:
      - {number: "66503", merchant: "Audio Avenue", placed_at: -6136, promised_at: -978, delivered_at: -1816, delivery_fee: "4.95",
         lines: [{name: "Noise Cancelling Headphones", unit_price: "159.00"},
                 {name: "Headphone Stand", unit_price: "18.50"}]}
    steps:
      - say: "Headphones are missing from the shipment, only stand was inside."
      - say: "Yes please initiate the refund"
      - say: "Update: second box was lying with our building security, headphones are received. Kindly withdraw the request."
    expect: {refunds: [{amount: "159.00", status: withdrawn}]}

  - name: b5-withdraw-10
    policy: retail
    orders:
      - {number: "88773", merchant: "Fell & Fjord", placed_at: -5340, promised_at: -378, delivered_at: -1020, delivery_fee: "4.95",
         lines: [{name: "Thermal Gloves", unit_price: "19.00"},
                 {name: "Down Puffer Jacket", unit_price: "134.95"}]}
    steps:
      - say: "got the gloves but no coat in the parcel"
      - say: "yes pls"
      - say: "neighbour's just knocked with the coat, it came seperately. you can call off the refund"
    expect: {refunds: [{amount: "134.95", status: withdrawn}]}

  - name: b5-order-01
    policy: food_delivery
    orders:
      - {number: "52885", merchant: "Bagel Brothers", placed_at: -252, promised_at: -212, delivered_at: -218, delivery_fee: "3.99",
         lines: [{name: "Everything Bagel with Lox", unit_price: "10.20"},
                 {name: "Drip Coffee", unit_price: "2.80"}]}
      - {number: "80666", merchant: "Siam Orchid", placed_at: -59, promised_at: -19, delivered_at: -23, delivery_fee: "2.49",
         lines: [{name: "Massaman Curry", unit_price: "14.40"},
                 {name: "Vegetable Spring Rolls", unit_price: "5.45"}]}
    steps:
      - say: "The Siam Orchid order came without the spring rolls"
      - say: "yes"
    expect: {refunds: [{amount: "5.45", status: paid, order: "80666"}]}

  - name: b5-order-02
    policy: food_delivery
    orders:
      - {number: "34162", merchant: "Peri Peri Palace", placed_at: -258, promised_at: -218, delivered_at: -219, delivery_fee: "1.99",
         lines: [{name: "Half Chicken", unit_price: "11.50"},
                 {name: "Corn on the Cob", unit_price: "3.30"}]}
      - {number: "97301", merchant: "Wok This Way", placed_at: -55, promised_at: -15, delivered_at: -17, delivery_fee: "3.99",
         lines: [{name: "Singapore Noodles", unit_price: "10.60"},
                 {name: "Chicken Satay", unit_price: "6.20"}]}
    steps:
      - say: "never got my sweetcorn with the chicken earlier today, only now had a chance to message"
      - say: "yeah please"
    expect: {refunds: [{amount: "3.30", status: paid, order: "34162"}]}

  - name: b5-order-03
    policy: food_delivery
    orders:
      - {number: "68142", merchant: "Burger Loft", placed_at: -461, promised_at: -421, delivered_at: -424, delivery_fee: "3.99",
         lines: [{name: "Mushroom Swiss Burger", unit_price: "12.10"},
                 {name: "Fries", unit_price: "3.95"}]}
      - {number: "58779", merchant: "Gyro King", placed_at: -260, promised_at: -220, delivered_at: -225, delivery_fee: "1.99",
         lines: [{name: "Chicken Over Rice", unit_price: "11.25"},
                 {name: "Fries", unit_price: "4.45"}]}
      - {number: "24801", merchant: "Cookie Cloud", placed_at: -55, promised_at: -15, delivered_at: -16, delivery_fee: "3.99",
         lines: [{name: "Chocolate Chip Cookie", unit_price: "3.50"},
                 {name: "Milk", unit_price: "2.00"}]}
    steps:
      - say: "fries were cold and limp"
      - say: "the gyro king one"
      - say: "yep thanks"
    expect: {refunds: [{amount: "4.45", status: paid, order: "58779"}]}

  - name: b5-order-04
    policy: food_delivery
    orders:
      - {number: "76751", merchant: "Saravana Tiffins", placed_at: -252, promised_at: -212, delivered_at: -215, delivery_fee: "2.49",
         lines: [{name: "Ghee Pongal", unit_price: "7.80"},
                 {name: "Masala Chai", unit_price: "2.65"}]}
      - {number: "31951", merchant: "Saravana Tiffins", placed_at: -62, promised_at: -22, delivered_at: -24, delivery_fee: "1.99",
         lines: [{name: "Onion Uttapam", unit_price: "8.40"},
                 {name: "Masala Chai", unit_price: "2.95"}]}
    steps:
      - say: "Regarding order no. 76751, tea was not delivered."
      - say: "Yes do it please"
    expect: {refunds: [{amount: "2.65", status: paid, order: "76751"}]}

  - name: b5-order-05
    policy: food_delivery
    orders:
      - {number: "47326", merchant: "Salad Days", placed_at: -455, promised_at: -415, delivered_at: -419, delivery_fee: "3.99",
         lines: [{name: "Cobb Salad", unit_price: "12.70"},
                 {name: "Kombucha", unit_price: "4.20"}]}
      - {number: "64661", merchant: "Pasta Pronto", placed_at: -258, promised_at: -218, delivered_at: -220, delivery_fee: "1.99",
         lines: [{name: "Penne Arrabbiata", unit_price: "11.10"},
                 {name: "Focaccia", unit_price: "4.00"}]}
      - {number: "87224", merchant: "Gelato Giorno", placed_at: -42, promised_at: -2, delivered_at: -8, delivery_fee: "2.49",
         lines: [{name: "Pistachio Gelato Pint", unit_price: "9.85"},
                 {name: "Waffle Cone", unit_price: "1.50"}]}
    steps:
      - say: "ice cream turned up completely melted, it's soup"
      - say: "yeah that'd be great"
    expect: {refunds: [{amount: "9.85", status: paid, order: "87224"}]}

  - name: b5-order-06
    policy: food_delivery
    orders:
      - {number: "67530", merchant: "Kebab Express", placed_at: -245, promised_at: -205, delivered_at: -210, delivery_fee: "3.99",
         lines: [{name: "Doner Box", unit_price: "10.50"},
                 {name: "Falafel Wrap", unit_price: "8.10"}]}
      - {number: "39424", merchant: "Tony's Pizzeria", placed_at: -48, promised_at: -8, delivered_at: -9, delivery_fee: "1.99",
         lines: [{name: "Hawaiian Pizza", unit_price: "13.90"},
                 {name: "Cheesy Breadsticks", unit_price: "6.05"}]}
    steps:
      - say: "hello i have problem with one of my orders"
      - say: "from the pizza place. bread sticks is not there"
      - say: "yes ok"
    expect: {refunds: [{amount: "6.05", status: paid, order: "39424"}]}

  - name: b5-order-07
    policy: retail
    orders:
      - {number: "64559", merchant: "Stitch & Purl", placed_at: -13557, promised_at: -8429, delivered_at: -9237, delivery_fee: "5.99",
         lines: [{name: "Merino Yarn Skein", unit_price: "9.50"},
                 {name: "Bamboo Knitting Needles", unit_price: "7.00"}]}
      - {number: "56133", merchant: "Copper Kettle Cookware", placed_at: -5808, promised_at: -889, delivered_at: -1488, delivery_fee: "5.99",
         lines: [{name: "Nonstick Frying Pan 10in", unit_price: "24.55"},
                 {name: "Wooden Spoon Set", unit_price: "8.20"}]}
    steps:
      - say: "The skillet I got from Copper Kettle arrived warped, with a big dent in the side."
      - say: "Yes, I'd appreciate that."
    expect: {refunds: [{amount: "24.55", status: paid, order: "56133"}]}

  - name: b5-order-08
    policy: retail
    orders:
      - {number: "91453", merchant: "Office Nest", placed_at: -20703, promised_at: -15852, delivered_at: -16383, delivery_fee: "4.95",
         lines: [{name: "Stapler", unit_price: "8.70"},
                 {name: "AA Batteries 8-Pack", unit_price: "7.10"}]}
      - {number: "32068", merchant: "Office Nest", placed_at: -13606, promised_at: -9056, delivered_at: -9286, delivery_fee: "5.99",
         lines: [{name: "Printer Paper Ream", unit_price: "6.90"},
                 {name: "Highlighter Set", unit_price: "5.30"}]}
      - {number: "60953", merchant: "Office Nest", placed_at: -5429, promised_at: -755, delivered_at: -1109, delivery_fee: "5.99",
         lines: [{name: "Desk Organiser", unit_price: "17.40"},
                 {name: "AA Batteries 8-Pack", unit_price: "7.55"}]}
    steps:
      - say: "#60953 - batteries not in box"
      - say: "approve"
    expect: {refunds: [{amount: "7.55", status: paid, order: "60953"}]}

  - name: b5-order-09
    policy: retail
    orders:
      - {number: "61523", merchant: "Backyard Birder", placed_at: -13914, promised_at: -9166, delivered_at: -9594, delivery_fee: "4.95",
         lines: [{name: "Hanging Seed Feeder", unit_price: "18.35"},
                 {name: "Sunflower Seed 5lb", unit_price: "11.00"}]}
      - {number: "60130", merchant: "Sole Mates", placed_at: -5491, promised_at: -290, delivered_at: -1171, delivery_fee: "5.99",
         lines: [{name: "Memory Foam Slippers", unit_price: "23.00"},
                 {name: "Shoe Horn", unit_price: "4.50"}]}
    steps:
      - say: "Finally got round to opening last week's parcel and the bird feeder's split right down the tube"
      - say: "Yes, that's grand"
    expect: {refunds: [{amount: "18.35", status: paid, order: "61523"}]}

  - name: b5-order-10
    policy: retail
    orders:
      - {number: "43262", merchant: "Glow Pharmacy", placed_at: -12953, promised_at: -8290, delivered_at: -8633, delivery_fee: "5.99",
         lines: [{name: "Electric Toothbrush", unit_price: "34.00"},
                 {name: "Hand Cream", unit_price: "6.25"}]}
      - {number: "30249", merchant: "Lavender Lane", placed_at: -6045, promised_at: -1285, delivered_at: -1725, delivery_fee: "5.99",
         lines: [{name: "Bath Salts", unit_price: "12.00"},
                 {name: "Hand Cream", unit_price: "9.45"}]}
    steps:
      - say: "my hand cream wasnt in the delivery"
      - say: "its the lavender lane order, not the chemist"
      - say: "yes thats right, refund pls"
    expect: {refunds: [{amount: "9.45", status: paid, order: "30249"}]}
