package toybench.launcher.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import toybench.editors.importing.ImportWords;
import toybench.editors.importing.convert.Imported;
import toybench.editors.importing.convert.Mapping;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.read.MapFile;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.document.DocumentType;
import toybench.engine.document.UserFiles;
import toybench.engine.json.Json;
import toybench.engine.json.JsonSource;
import toybench.engine.tiles.TileFormat;
import toybench.launcher.window.Shell;
import toybench.ui.game.GameFront;
import toybench.ui.text.Language;
import toybench.ui.text.Words;

@Command(name = "import", description = "Converts a Tiled or LDtk map into a level.")
final class ImportCommand implements Callable<Integer> {

  private final Terminal terminal;

  @Parameters(paramLabel = "FILE", description = "A .tmx, .tmj, .json, .ldtk or .ldtkl file.")
  private Path file = Path.of("");

  @Option(
      names = "--out",
      required = true,
      paramLabel = "LEVEL.json",
      description = "The level to write.")
  private Path out = Path.of("");

  @Option(
      names = "--level",
      paramLabel = "NAME",
      description = "One of an LDtk project's levels; the default is the first.")
  private @Nullable String level;

  @Option(names = "--json", description = "Prints one line of JSON.")
  private boolean json;

  ImportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    GameFront<?> front =
        Shell.installedGames().stream()
            .filter(each -> each.game().tileFormat().filter(TileFormat::holdsMaps).isPresent())
            .findFirst()
            .orElseThrow(() -> new BadInputException("no game has levels made of tiles"));
    TileFormat format = front.game().tileFormat().orElseThrow();
    Content content = front.game().content().builtIn();
    MapFile source = MapFile.open(file);
    checkOut(format.kind().type());
    String name = level == null ? source.levels().getFirst() : source.find(level);
    ForeignMap map = source.read(name, format);
    Imported result =
        Imported.from(map, Mapping.guess(map, format.palette(content)), format, content);
    UserFiles.save(out, result.level().toDocument().toBytes());

    ImportWords text =
        new ImportWords(
            new Words(new SimpleObjectProperty<>(Language.ENGLISH)).with(front.words()));
    List<String> others = source.levels().stream().filter(other -> !other.equals(name)).toList();
    if (json) {
      terminal.printJson(asJson(result, name, others, text));
    } else {
      print(result, name, others, text);
    }
    return result.faults().isEmpty() ? Toybench.YES : Toybench.NO;
  }

  /** Only an earlier level may be replaced, which rules out the map and the files that it names. */
  private void checkOut(DocumentType<?> type) {
    if (!Files.exists(out)) {
      return;
    }
    byte[] bytes = UserFiles.read(out, DocumentType.MAX_MEGABYTES);
    if (bytes.length > 0 && !isLevel(bytes, type)) {
      throw new BadInputException(
          out + " exists and is not a level, so it is left alone; choose another --out");
    }
  }

  private boolean isLevel(byte[] bytes, DocumentType<?> type) {
    try {
      JsonSource source = JsonSource.parse(out.toString(), bytes);
      return DocumentType.formatOf(source).equals(type.format())
          && source.root().path("version").asDouble() <= type.version()
          && !Files.isSameFile(file, out);
    } catch (BadInputException | IOException unreadable) {
      return false;
    }
  }

  private void print(Imported result, String name, List<String> others, ImportWords text) {
    terminal
        .out()
        .printf(
            "Wrote %s from %s: %d by %d tiles.%n",
            out, name, result.level().width(), result.level().height());
    section(
        "Mapped",
        result.mapped().stream()
            .map(each ->
                "%s (%d) -> %s"
                    .formatted(each.subject(), each.count(), text.swatch(each.swatch()))));
    section("Changed", remarks(result, false).map(text::remark));
    section("Left out", remarks(result, true).map(text::remark));
    section("Other levels, for --level", others.stream());
    section("To mend before it can be played", result.faults().stream().map(text::finding));
  }

  private void section(String heading, Stream<String> lines) {
    List<String> all = lines.toList();
    if (!all.isEmpty()) {
      terminal.out().println(heading + ":");
      all.forEach(line -> terminal.out().println("  " + line));
    }
  }

  private ObjectNode asJson(Imported result, String name, List<String> others, ImportWords text) {
    ObjectNode line = Json.object().put("out", out.toString()).put("level", name);
    line.put("width", result.level().width()).put("height", result.level().height());
    ArrayNode mapped = line.putArray("mapped");
    for (Imported.Mapped each : result.mapped()) {
      mapped
          .addObject()
          .put("from", each.subject())
          .put("count", each.count())
          .put("to", each.swatch().id());
    }
    ArrayNode changed = line.putArray("changed");
    ArrayNode leftOut = line.putArray("leftOut");
    for (Remark remark : result.remarks()) {
      (remark.reason().leftOut() ? leftOut : changed)
          .addObject()
          .put("from", remark.subject())
          .put("count", remark.count())
          .put("reason", Words.keyOf(remark.reason()))
          .put("text", text.remark(remark));
    }
    others.forEach(line.putArray("otherLevels")::add);
    result.faults().stream().map(text::finding).forEach(line.putArray("problems")::add);
    return line;
  }

  private static Stream<Remark> remarks(Imported result, boolean leftOut) {
    return result.remarks().stream().filter(remark -> remark.reason().leftOut() == leftOut);
  }
}
