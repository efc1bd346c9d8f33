package toybench.app.fuzz;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import toybench.engine.model.gltf.GlbWriter;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;

/** Sound files of any size. */
final class BigFiles {
  private BigFiles() {}

  static String list(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(",\n"));
  }

  static String document(String format, String body) {
    return "{format: 'toybench/" + format + "', version: 1,\n" + body + "}";
  }

  /** Sixty rows, with a light every ten columns. */
  static String level(int columns) {
    String rows =
        ("'" + ".".repeat(columns) + "',\n").repeat(58)
            + ("'S" + "o".repeat(columns - 2) + "G', '" + "#".repeat(columns) + "'");
    String lights =
        list(columns / 10, i -> "{at: {x: " + 10 * i + ", y: 50}, radius: 5, colour: '#ffcc66'}");
    return document(
        "lightkeeper/level",
        "name: {en: 'A'}, zone: 'forest', tiles: [" + rows + "], lights: [" + lights + "]");
  }

  static String chunk(int columns) {
    String rows = list(20, _ -> "'" + ".o".repeat(columns / 2) + "'");
    return document(
        "bison-launch/chunk", "name: {en: 'A'}, from: 0, weight: 1, tiles: [" + rows + "]");
  }

  static String course(int pieces) {
    String tins =
        list(
            pieces - 2,
            i ->
                "{kind: 'tin', at: {x: "
                    + (i % 45 * 4 - 90)
                    + ", y: 0, z: "
                    + (i / 45 * 4 - 90)
                    + "}}");
    return document(
        "mouse-house/course",
        """
        name: {en: 'A'}, room: {decor: 'kitchen', width: 200, depth: 200, height: 60},
        pieces: [{kind: 'start', at: {x: 0, y: 0, z: 95}},
                 {kind: 'golden-cheese', at: {x: 20, y: 0, z: 95}}, %s]
        """
            .formatted(tins));
  }

  static String city(int buildings) {
    String house =
        "{x: %d, z: %d, width: 3, depth: 3, floors: 2, awning: 'none', colour: 'teal', details: 1}";
    return document(
        "monster-block/city",
        "name: {en: 'A'}, block: 1, start: {x: 0, z: 14}, cars: [], buildings: ["
            + list(buildings, i -> house.formatted(i % 10 * 4 - 18, i / 10 * 4 - 20))
            + "]");
  }

  static String circuit(int wires) {
    String wire = "{path: [{x: %d, y: %d}, {x: %d, y: %2$d}]}";
    return document(
        "circuit-puzzle/level",
        """
        name: {en: 'A'}, stage: 'middle', width: 40, height: 40, par: {parts: 1, wire: 1, seconds: 9},
        parts: [{kind: 'battery', at: {x: 1, y: 1}, volts: 5},
                {kind: 'switch', at: {x: 5, y: 1}, label: 'A'},
                {kind: 'bulb', at: {x: 16, y: 1}, label: 'Q', goal: '01'}],
        walls: [], stock: [], wires: [%s]
        """
            .formatted(list(wires, i -> wire.formatted(i % 18 * 2, 4 + i / 18, i % 18 * 2 + 1))));
  }

  static String prop(String model) {
    return document(
        "odd-arms/prop",
        "look: {height: 6, width: 9, detailed: '"
            + model
            + "'}, places: [{x: 0, y: 0, z: 32, turn: 0, scale: 1}]");
  }

  /** Of ODD ARMS, with another input each tick, and a slider that moves for the first ticks. */
  static String replay(int inputs, int changes) {
    return document(
        "replay",
        "game: 'odd-arms', level: 'workbench', options: {}, seed: 1, content: [], hash: '', inputsHash: '', tuning: [%s], inputs: [%s]"
            .formatted(
                list(
                    changes,
                    i -> "{tick: " + i + ", key: 'run.seconds', value: " + (70 + i % 50) + "}"),
                list(inputs, i -> "{ticks: 1, move: [0." + i % 997 + ", 0.5]}")));
  }

  static byte[] model(int balls) {
    ModelBuilder model = new ModelBuilder();
    for (int ball = 1; ball <= balls; ball++) {
      model.add(0xff8800, Shapes.sphere(1 + ball / 100.0, 32));
    }
    return GlbWriter.write(model.build());
  }

  /** Sixty rows, with a coin every ten columns. */
  static String tiled(int columns) {
    String cells = "0,".repeat(58 * columns) + "1,".repeat(2 * columns);
    return """
    <map orientation="orthogonal" width="%d" height="60" tilewidth="16" tileheight="16">
    <layer name="Ground" width="%1$d" height="60"><data encoding="csv">%s</data></layer>
    <objectgroup name="Things">%s</objectgroup></map>
    """
        .formatted(
            columns,
            cells,
            list(columns / 10, i -> "<object type='Coin' x='" + 160 * i + "' y='900'/>"));
  }

  static String ldtk(int columns) {
    return """
    {"jsonVersion": "1.5.3", "levels": [{"identifier": "A", "pxWid": %d, "pxHei": 960,
     "layerInstances": [
      {"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [%s]},
      {"__identifier": "Ground", "__type": "IntGrid", "__gridSize": 16, "__cWid": %d, "__cHei": 60,
       "intGridCsv": [%s]}]}]}
    """
        .formatted(
            16 * columns,
            list(columns / 10, i -> "{\"__identifier\": \"Coin\", \"px\": [" + 160 * i + ", 900]}"),
            columns,
            list(60 * columns, i -> i < 58 * columns ? "0" : "1"));
  }

  static Path zip(Path file, int entries, IntFunction<String> name, byte[] each) {
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (int entry = 0; entry < entries; entry++) {
        zip.putNextEntry(new ZipEntry(name.apply(entry)));
        zip.write(each);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return file;
  }
}
