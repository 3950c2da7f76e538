format: 1
language: en

texts:
  banko-title: Banko
  banko-card: Card
  banko-caller: The caller’s sheet
  banko-draw: Draw one number at a time. Call it out, and cross it off here.
  banko-cover: Everyone who has it on their card covers it with a counter.
  banko-win: Play for **one row** first, then for **two rows**, and last for the **full card**. A row is five numbers across.
  banko-check: The first to shout “Banko!” reads out their numbers, and wins if they are all crossed off here.
  banko-winner: Winner
  banko-prize: Prize
  banko-one-row: One row
  banko-two-rows: Two rows
  banko-full-card: Full card
  banko-counters: Numbers to draw
  banko-cut: Cut the numbers apart, and put them in a bag. The full stop shows which way up they go.
