package toybench.games.lightkeeper.bot;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import toybench.engine.content.Content;
import toybench.engine.json.Json;
import toybench.engine.json.JsonSource;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.run.Run;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.games.lightkeeper.Lightkeeper;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.spec.LevelSpec;

/** A level to search or to play, with whatever has been done to it. */
record Trial(Content content, String level, String mode) {
  static final Lightkeeper GAME = new Lightkeeper();
  static final Content BUILT_IN = GAME.content().builtIn();

  static Trial of(String level) {
    return new Trial(BUILT_IN, level, "normal");
  }

  static Trial ofRows(String... rows) {
    ObjectNode json = Json.object();
    json.put("format", LevelSpec.KIND.type().format()).put("version", 1).put("zone", "forest");
    json.putObject("name").put("en", "Test");
    List.of(rows).forEach(json.putArray("tiles")::add);
    return of("test").with(json);
  }

  Trial inPlus() {
    return new Trial(content, level, "plus");
  }

  Trial tuned(Map<String, Double> numbers) {
    return new Trial(content.tuned(numbers), level, mode);
  }

  Trial edited(Consumer<ObjectNode> edit) {
    ObjectNode json = content.documents().get(LevelSpec.KIND.file(level)).toJson();
    edit.accept(json);
    return with(json);
  }

  /** A door that is two tiles high, from a row down. */
  Trial withDoor(int column, int row, int price) {
    return edited(json -> {
      ObjectNode door = json.withArray("doors").addObject().put("height", 2).put("price", price);
      door.putObject("at").put("x", column).put("y", row);
    });
  }

  Trial walledAt(int column) {
    return edited(json -> {
      ArrayNode rows = json.putArray("tiles");
      spec()
          .tiles()
          .forEach(row -> rows.add(row.substring(0, column) + "#" + row.substring(column + 1)));
    });
  }

  LevelSpec spec() {
    return content.all(LevelSpec.KIND).get(level);
  }

  Run<Journey> run() {
    return new Run<>(GAME, content, setup());
  }

  List<Quest<Journey>> quests() {
    return GAME.quests(content, setup());
  }

  Verdict prove(String name, Budget budget) {
    Quest<Journey> quest =
        quests().stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    return new Prover<>(GAME, BUILT_IN, content).prove(setup(), quest, budget, Watcher.NOBODY);
  }

  private RunSetup setup() {
    return RunSetup.choose(GAME, content, 1, level, Map.of("mode", mode));
  }

  private Trial with(ObjectNode json) {
    String file = LevelSpec.KIND.file(level);
    return new Trial(content.withDocument(file, JsonSource.of(file, json)), level, mode);
  }
}
