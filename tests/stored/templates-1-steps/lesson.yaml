values:
  odds: 6 / 2
idea:
  - If 6 houses sell and 2 do not, the odds of a sale are {{ odds }}.
examples:
  odds:
    worked: sold > 20
