import arcadekit as ak
from games.snake.rules import Snake

if __name__ == "__main__":
    ak.launch(Snake)
