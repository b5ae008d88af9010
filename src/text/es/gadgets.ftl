# Weapons and gadgets.
weapon-spinner = sierra
weapon-flipper = pala
weapon-wedge = cuña
source-fatigue = cansancio
source-boost = turbo
