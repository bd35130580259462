import arcadekit as ak
from games.homewars.rules import HomeWars

if __name__ == "__main__":
    ak.launch(HomeWars)
