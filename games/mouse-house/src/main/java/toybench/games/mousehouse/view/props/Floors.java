package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.GOLD;
import static toybench.games.mousehouse.view.props.Colours.WHITE;

import java.util.List;
import org.joml.Vector3d;
import toybench.engine.model.Model;
import toybench.games.mousehouse.rules.spec.CourseSpec;

/** The floor of each room, as one flat layer. */
final class Floors {
  private Floors() {}

  static Model of(CourseSpec.Room room) {
    Sketch sketch = new Sketch();
    Panel floor =
        sketch.panel(
            new Vector3d(),
            new Vector3d(1, 0, 0),
            new Vector3d(0, 0, -1),
            room.width(),
            room.depth());
    switch (room.decor()) {
      case KITCHEN -> floor.chequer(0xFBF6EA, 0xA9DDE6, 6, 30);
      case LOUNGE -> boards(floor);
      case PLAYROOM -> foam(floor);
    }
    return sketch.build();
  }

  private static void boards(Panel floor) {
    List<Integer> tones = List.of(0xEDBE82, 0xE3AE6E, 0xF2C892, 0xE8B678, 0xDEA766);
    int row = 0;
    for (Panel strip : floor.rows(3.5, 44)) {
      row++;
      int index = row * 3;
      double shift = row * 0.37 % 1;
      int planks = Panel.count(strip.width(), 26, 8);
      for (int plank = -1; plank < planks; plank++) {
        strip
            .across((plank + shift) / planks, (plank + 1 + shift) / planks)
            .aboveFoot(0.14)
            .fill(tones.get(index++ % tones.size()));
      }
      strip.foot(0.14).fill(0xB97F48);
    }
    Panel rug =
        floor
            .part(0.24, 0.24, 0.76, 0.76)
            .framed(CREAM, 0.8, 0x3E6FC4)
            .inset(2)
            .framed(GOLD, 0.5, 0x5B92DE);
    for (Panel place : rug.inset(1).cells(11, 6)) {
      Motifs.diamond(place.square(0.85), 0x8DB9EE);
      Motifs.diamond(place.square(0.35), CREAM);
    }
  }

  /** Jigsaw tiles, each with a tab into the one at its left and the one in front. */
  private static void foam(Panel floor) {
    List<Integer> tones = List.of(0xFFE9A0, 0xAEE6B0, 0xFFC4D6, 0xB5D4FA, 0xDCC8F7);
    int columns = Panel.count(floor.width(), 12, 12);
    List<Panel> tiles = floor.cells(12, 12);
    for (int index = 0; index < tiles.size(); index++) {
      int column = index % columns;
      int row = index / columns;
      int tone = tones.get((column + 2 * row) % tones.size());
      Panel tile = tiles.get(index).fill(tone);
      tile.polygon(tone, 0, 0.43, 0, 0.57, -0.1, 0.62, -0.1, 0.38);
      tile.polygon(tone, 0.43, 0, 0.57, 0, 0.62, -0.1, 0.38, -0.1);
      if ((column + row) % 2 == 0) {
        if (row % 2 == 0) {
          Motifs.star(tile.square(0.45), WHITE);
        } else {
          Motifs.letter(tile.square(0.4), WHITE, column / 2 + row);
        }
      }
    }
  }
}
