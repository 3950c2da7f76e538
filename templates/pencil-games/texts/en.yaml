format: 1
language: en

texts:
  pencil-name: Name
  pencil-number: No. $number

  battleship-name: Battleship
  battleship-my-fleet: My fleet
  battleship-my-shots: My shots
  battleship-place: "**Draw your five ships,** across or down. They must not touch."
  battleship-hide: "**Hide your sheet.** Two can play, with a sheet each."
  battleship-my-ships: My ships
  battleship-sunk: Ships I have sunk
  battleship-shoot: "**Take turns to fire:** call a square, such as B4. The answer is “miss”, “hit” or “sunk”."
  battleship-mark: "**Mark ×** for a hit and **•** for a miss. A ship sinks when all its squares are hit."
  battleship-win: "**You win** when you have sunk all five ships."
  battleship-carrier: Carrier
  battleship-battleship: Battleship
  battleship-cruiser: Cruiser
  battleship-submarine: Submarine
  battleship-destroyer: Destroyer

  dots-name: Dots and boxes
  dots-player: Player $item
  dots-boxes: Boxes
  dots-turn: "**Take turns to join two dots** that are neighbours, across or down."
  dots-close: "**If you close a box,** write your initial in it and go again."
  dots-win: "**Whoever has most boxes wins,** once all the lines are drawn."

  yatzy-name: Yatzy
  yatzy-player: Player
  yatzy-ones: Ones
  yatzy-twos: Twos
  yatzy-threes: Threes
  yatzy-fours: Fours
  yatzy-fives: Fives
  yatzy-sixes: Sixes
  yatzy-sum: Sum
  yatzy-bonus: Bonus
  yatzy-bonus-from: 63 or more
  yatzy-such-as: e.g.
  yatzy-pair: One pair
  yatzy-two-pairs: Two pairs
  yatzy-three-alike: Three of a kind
  yatzy-four-alike: Four of a kind
  yatzy-small-straight: Small straight
  yatzy-large-straight: Large straight
  yatzy-full-house: Full house
  yatzy-chance: Chance
  yatzy-any-dice: any dice
  yatzy-five-alike: five alike
  yatzy-total: Total
  yatzy-rules: >-
    **Roll five dice** up to three times, keeping any that you like. Then fill one empty box with the sum of the
    dice that fit, or the row’s fixed points. If nothing fits, write 0. The highest total wins.

  bingo-name: Bingo
  bingo-card: Card ${number:00}
  bingo-caller: The caller’s sheet
  bingo-call: "**Draw a slip,** call it out, and cross the number off here."
  bingo-cross: "**Everyone marks the number** on their card. The star is free."
  bingo-win: "**Five in a line** across, down or diagonally wins. Shout “Bingo!”"
  bingo-slips: Cut the slips apart, and put them in a bowl.
