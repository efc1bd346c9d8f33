package toybench.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import toybench.editors.importing.convert.Imported;
import toybench.editors.importing.convert.Mapping;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.read.MapFile;
import toybench.editors.tables.edit.Block;
import toybench.editors.tables.edit.Blocks;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Pasted;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Rosters;
import toybench.engine.archive.PackOffer;
import toybench.engine.content.Content;
import toybench.engine.content.Pack;
import toybench.engine.content.PackContent;
import toybench.engine.document.SaveFile;
import toybench.engine.json.JsonSource;
import toybench.engine.model.gltf.GlbReader;
import toybench.engine.run.Challenge;
import toybench.engine.run.Replay;
import toybench.engine.tiles.TileFormat;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.WeaponSlot;
import toybench.launcher.store.Bests;

/**
 * Prints each reader's time for a file of the usual size, and for one ten times as large. It counts
 * the thread's CPU time, so a busy machine changes little.
 *
 * <p>Arguments: an empty folder, and a pattern of the readers' names.
 */
final class Scaling {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final double WARM_UP_MILLIS = 700;
  private static final int ROUNDS = 5;
  private static final String DUCK = "models/weapon-duck.glb";

  /** Writes an input of some size, and gives the work of loading it. */
  @FunctionalInterface
  private interface Input {
    Runnable of(Attempt place, int size) throws IOException;
  }

  private record Reader(String name, int usual, Input input) {}

  private static final List<Reader> READERS =
      List.of(
          new Reader(
              "Lightkeeper level, columns", 400, content("lightkeeper", "levels", BigFiles::level)),
          new Reader(
              "Bison Launch chunk, columns",
              20,
              content("bison-launch", "chunks", BigFiles::chunk)),
          new Reader(
              "Mouse House course, pieces",
              200,
              content("mouse-house", "courses", BigFiles::course)),
          new Reader(
              "Monster Block city, buildings",
              6,
              content("monster-block", "cities", BigFiles::city)),
          new Reader(
              "Circuit Puzzle level, wires",
              30,
              content("circuit-puzzle", "levels", BigFiles::circuit)),
          new Reader("pack, files", 490, (place, size) -> pack(place, size, false)),
          new Reader(
              "pack that spoils its game, files", 100, (place, size) -> pack(place, size, true)),
          new Reader("zipped pack, files", 490, Scaling::zip),
          new Reader("save, scores", 500, Scaling::bests),
          new Reader("replay, inputs", 10_000, (place, size) -> replay(place, size, 0)),
          new Reader("replay, tuner changes", 100, (place, size) -> replay(place, 10, size)),
          new Reader("link, characters", 2_000, Scaling::link),
          new Reader("GLB, thousands of triangles", 10, Scaling::model),
          new Reader("Tiled map, columns", 400, map("map.tmx", BigFiles::tiled)),
          new Reader("LDtk map, columns", 400, map("map.ldtk", BigFiles::ldtk)),
          new Reader("pasted cells, rows", 99, Scaling::paste),
          new Reader("tables' recovery copy, rows", 99, Scaling::tablesCopy));

  private Scaling() {}

  public static void main(String[] arguments) throws IOException {
    for (Reader reader : READERS) {
      if (reader.name().matches(arguments[1])) {
        Runnable usual = prepare(reader, arguments[0], reader.usual());
        Runnable large = prepare(reader, arguments[0], 10 * reader.usual());
        for (double spent = 0; spent < WARM_UP_MILLIS; ) {
          spent += millis(usual) + millis(large);
        }
        double once = best(usual);
        double tenfold = best(large);
        System.out.printf(
            Locale.ROOT,
            "| %s | %,d | %.2f | %.2f | %.1f |%n",
            reader.name(),
            reader.usual(),
            once,
            tenfold,
            tenfold / once);
      }
    }
    System.exit(0);
  }

  private static Runnable prepare(Reader reader, String root, int size) throws IOException {
    Path folder = Files.createTempDirectory(Files.createDirectories(Path.of(root)), "size");
    return reader.input().of(new Attempt(0, new Damage(0, folder), folder), size);
  }

  private static double best(Runnable load) {
    return DoubleStream.generate(() -> millis(load)).limit(ROUNDS).min().orElseThrow();
  }

  private static double millis(Runnable load) {
    long before = THREADS.getCurrentThreadCpuTime();
    load.run();
    return (THREADS.getCurrentThreadCpuTime() - before) / 1e6;
  }

  private static Content builtIn(String game) {
    return Samples.builtIn(Samples.GAMES.named(game));
  }

  private static Input content(String game, String kind, IntFunction<String> text) {
    return (place, size) -> {
      place.write(game + "/" + kind + "/big.json", text.apply(size));
      return () -> Pack.in(place.folder(), builtIn(game)).load().whole();
    };
  }

  /** A pack that leaves no shooter has no one file to blame, so files are left out by trial. */
  private static Runnable pack(Attempt place, int files, boolean spoilt) throws IOException {
    for (int file = 0; file < files; file++) {
      place.write("odd-arms/props/p" + file + ".json", BigFiles.prop(DUCK));
    }
    if (spoilt) {
      for (String weapon : Loadout.weapons(builtIn("odd-arms"), WeaponSlot.SHOOTER)) {
        place.write(
            "odd-arms/weapons/" + weapon + ".json",
            BigFiles.document("odd-arms/weapon", "slot: 'returning'"));
      }
    }
    return () -> {
      PackContent loaded = Pack.in(place.folder(), builtIn("odd-arms")).load();
      assertThat(loaded.files()).hasSizeGreaterThanOrEqualTo(files);
      assertThat(loaded.problems().isEmpty()).isNotEqualTo(spoilt);
    };
  }

  private static Runnable zip(Attempt place, int files) {
    Path zip =
        BigFiles.zip(
            place.folder().resolve("pack.zip"),
            files,
            i -> "odd-arms/props/p" + i + ".json",
            Samples.utf8(BigFiles.prop(DUCK)));
    return () ->
        assertThat(new PackOffer(zip, place.home().pack(), Samples.GAMES).arrivals())
            .hasSize(files);
  }

  private static Runnable bests(Attempt place, int scores) throws IOException {
    String list = BigFiles.list(scores, i -> "{game: 'odd-arms', board: 'b" + i + "', score: 9}");
    Path file = place.write("bests.json", BigFiles.document("bests", "scores: [" + list + "]"));
    return () -> new SaveFile<>(file, Bests.TYPE, Bests.NONE, Assertions::fail);
  }

  private static Runnable replay(Attempt place, int inputs, int changes) throws IOException {
    Path file = place.write("replay.json", BigFiles.replay(inputs, changes));
    return () ->
        Replay.TYPE
            .read(Replay.source(file))
            .value()
            .script(Samples.GAMES.named("odd-arms"), builtIn("odd-arms"));
  }

  private static Runnable link(Attempt place, int length) {
    String text = "toybench://odd-arms?note=" + ".".repeat(length) + "&seed=7&beat=9";
    return () -> Challenge.parse(text, Samples.GAMES);
  }

  private static Runnable model(Attempt place, int balls) throws IOException {
    Path file = place.write("model.glb", BigFiles.model(balls));
    return () -> GlbReader.inspect(file);
  }

  private static Input map(String name, IntFunction<String> text) {
    return (place, size) -> {
      Path file = place.write(name, text.apply(size));
      TileFormat format = Samples.GAMES.named("lightkeeper").tileFormat().orElseThrow();
      Content content = builtIn("lightkeeper");
      return () -> {
        MapFile source = MapFile.open(file);
        ForeignMap map = source.read(source.levels().getFirst(), format);
        Imported.from(map, Mapping.guess(map, format.palette(content)), format, content);
      };
    };
  }

  private static Rosters.Opened tables(Attempt place) {
    Rosters rosters = EditorFiles.rosters(place.home().pack());
    return rosters.open(
        rosters.fronts().stream()
            .filter(front -> front.game().id().equals("odd-arms"))
            .findFirst()
            .orElseThrow());
  }

  private static Supplier<Roster> pasting(Roster roster, int rows) {
    Block whole = Block.whole(roster, roster.tables().getFirst());
    String text =
        "id,name.en\n"
            + IntStream.range(0, rows)
                .mapToObj(i -> "row" + i + ",A\n")
                .collect(Collectors.joining());
    return () -> {
      Pasted pasted = Blocks.paste(roster, whole, whole, text, Column::key);
      assertThat(pasted.newRows()).hasSize(rows);
      return pasted.roster();
    };
  }

  private static Runnable paste(Attempt place, int rows) {
    return pasting(tables(place).draft().state(), rows)::get;
  }

  private static Runnable tablesCopy(Attempt place, int rows) {
    Rosters.Opened tables = tables(place);
    byte[] copy = tables.game().write(pasting(tables.draft().state(), rows).get()).toBytes();
    return () -> tables.game().troubles(tables.game().read(JsonSource.parse("copy", copy)));
  }
}
