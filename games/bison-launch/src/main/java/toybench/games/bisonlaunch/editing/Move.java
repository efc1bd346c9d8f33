package toybench.games.bisonlaunch.editing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Arc;
import toybench.engine.tiles.Cell;
import toybench.games.bisonlaunch.rules.Action;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Happening;
import toybench.games.bisonlaunch.rules.Track;
import toybench.games.bisonlaunch.rules.spec.ChunkSpec;
import toybench.games.bisonlaunch.rules.spec.Tile;

/**
 * A way in which he leaves a cell, at his launch speed and with no upgrades. Each is really flown,
 * over a chunk that holds nothing else.
 */
enum Move {
  /** Off a bear in the cell. */
  BOUNCE(0xffffff),
  /** Off a bear in the cell that he has slammed. */
  SLAM(0xffe14a),
  /** Level through the cell, and on down. */
  FALL(0x7fe8ff);

  private static final String PROBE = "probe";
  private static final int MOST_TICKS = 600;

  private final int colour;

  Move(int colour) {
    this.colour = colour;
  }

  /** From a cell of a chunk that has some rows. */
  Arc arc(Content content, int rows, Cell from) {
    double scale = ChunkFormat.TILE_SIZE / Tile.SIZE;
    List<Arc.Point> points =
        path(content, rows - 1 - from.y()).stream()
            .map(place ->
                new Arc.Point(
                    (from.x() * Tile.SIZE + place.x()) * scale,
                    (rows * Tile.SIZE - place.y()) * scale))
            .toList();
    return new Arc(name().toLowerCase(Locale.ROOT), colour, points);
  }

  /**
   * His middle at each tick until he meets the ground, in metres from the cell's left side and from
   * the ground.
   */
  List<Vec2> path(Content content, int rowsBelow) {
    Flight flight = new Flight(staged(content, rowsBelow), new RunSetup(1, PROBE, new TreeMap<>()));
    InputFrame input = this == SLAM ? InputFrame.NONE.pressing(Action.SLAM) : InputFrame.NONE;
    List<Vec2> path = new ArrayList<>(List.of(placeIn(flight)));
    while (path.size() < MOST_TICKS && goesOn(flight)) {
      flight.step(input);
      path.add(placeIn(flight));
    }
    return path;
  }

  /** It ends well short of the probe's own bear, which comes round again. */
  private static boolean goesOn(Flight flight) {
    return flight.stage() == Flight.Stage.FLYING
        && placeIn(flight).x() < Track.AHEAD
        && flight.happenings().stream().noneMatch(Happening.Bumped.class::isInstance);
  }

  private static Vec2 placeIn(Flight flight) {
    return new Vec2(flight.bison().x() - Track.FIRST_CHUNK, flight.bison().y());
  }

  /** From the cell above a bear he touches it at once. */
  private Content staged(Content content, int rowsBelow) {
    List<String> rows = new ArrayList<>(List.of(row(Tile.START)));
    if (this != FALL) {
      rows.add(row(Tile.RED_BEAR));
    }
    rows.addAll(Collections.nCopies(rowsBelow, row(Tile.AIR)));
    ChunkSpec probe = new ChunkSpec(new TreeMap<>(Map.of("en", PROBE)), 0, null, 0, rows);
    String file = ChunkSpec.KIND.file(PROBE);
    return content.withDocument(
        file, JsonSource.of(file, ChunkSpec.KIND.type().of(probe).toJson()));
  }

  private static String row(Tile first) {
    return first.symbol() + String.valueOf(Tile.AIR.symbol()).repeat(ChunkSpec.MOST_TILES - 1);
  }
}
