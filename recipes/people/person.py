"""Who people are. Every human sound is a recipe of "person", and these are its kinds."""

from procsynth.library import source

source("person", nouns=["someone", "somebody", "human", "adult", "individual", "he"], usual="talk")
source("man", is_a="person", nouns=["guy", "male", "gentleman"])
source("woman", is_a="person", nouns=["lady", "female", "she"])
source("child", is_a="person", nouns=["kid", "boy", "girl", "toddler"])
source("baby", is_a="person", nouns=["infant", "newborn"], usual="cry")
