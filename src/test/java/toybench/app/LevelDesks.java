package toybench.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import toybench.editors.document.Codec;
import toybench.editors.document.History;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Gesture;
import toybench.editors.level.edit.Gestures;
import toybench.editors.level.edit.Pointer;
import toybench.engine.content.Content;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.Lightkeeper;

/** Lightkeeper's levels on the editor's desk, with no window. */
final class LevelDesks {
  static final Lightkeeper GAME = new Lightkeeper();
  static final TileFormat FORMAT = GAME.tileFormat().orElseThrow();
  static final Content CONTENT = GAME.content().builtIn();
  static final List<Swatch> PALETTE = FORMAT.palette(CONTENT);
  static final double SCALE = 32;

  static final Codec<TileLevel> CODEC =
      new Codec<>() {
        @Override
        public TileLevel read(JsonSource source) {
          return TileLevel.read(FORMAT, source);
        }

        @Override
        public Document<?> write(TileLevel level) {
          return level.toDocument();
        }
      };

  private LevelDesks() {}

  /** The files of the shipped levels and of the templates. */
  static List<Path> files() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : List.of("content/levels", "editing/templates")) {
      try (Stream<Path> listed = Files.list(resource(folder))) {
        listed.sorted().forEach(files::add);
      }
    }
    return files;
  }

  static Path resource(String name) {
    return Path.of(
        System.getProperty("toybench.root"),
        "games/lightkeeper/src/main/resources/toybench/games/lightkeeper",
        name);
  }

  static Desk deskOf(TileLevel level) {
    return new Desk(new History<>(level), PALETTE);
  }

  static Swatch swatch(String id) {
    return PALETTE.stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }

  static Pointer at(int x, int y) {
    return new Pointer(x + 0.5, y + 0.5, SCALE, false, false);
  }

  /** Presses at the first pointer, and lets go at the last. */
  static void drag(Desk desk, Pointer press, Pointer... way) {
    Gesture gesture = Gestures.begin(desk, press);
    Stream.of(way).forEach(gesture::moveTo);
    desk.history().commit(gesture.name(), desk.level());
  }

  static void put(Desk desk, String swatch, Pointer press, Pointer... way) {
    desk.choose(swatch(swatch));
    drag(desk, press, way);
  }
}
