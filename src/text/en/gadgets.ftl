# Weapons and gadgets.
weapon-spinner = spinner
weapon-flipper = flipper
weapon-wedge = wedge
source-fatigue = fatigue
source-boost = boost
