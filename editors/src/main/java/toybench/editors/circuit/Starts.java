package toybench.editors.circuit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.frame.StartsDialog;
import toybench.engine.json.JsonSource;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;
import toybench.games.circuitpuzzle.view.board.Shown;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;

/** What a new circuit can start from. Each template is a level's file among the resources. */
public final class Starts {
  public static final List<String> TEMPLATES = List.of("blank", "logic", "repair");

  private static final int PICTURE_HEIGHT = 92;

  private Starts() {}

  public static Plan template(String id) {
    String name = "templates/" + id + ".json";
    try (InputStream file = Objects.requireNonNull(Starts.class.getResourceAsStream(name), name)) {
      return CircuitGame.planOf(JsonSource.parse(name, file.readAllBytes()));
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }

  static void ask(CircuitGame game, Dialogs dialogs, Consumer<Plan> begin) {
    Words words = game.words();
    new StartsDialog<>("new-circuit-dialog", words.text("new"), words, dialogs, begin)
        .open(
            TEMPLATES.stream()
                .map(id ->
                    start(
                        game,
                        id,
                        words.get("template." + id),
                        words.get("template." + id + ".tip"),
                        template(id)))
                .toList(),
            game.edited().builtInLevels(game).entrySet().stream()
                .map(level ->
                    start(
                        game,
                        level.getKey(),
                        game.title(level.getValue()),
                        words.get("choice." + level.getValue().level().stage()),
                        game.retitled(
                            level.getValue(),
                            words.get("new.copyOf", game.title(level.getValue())))))
                .toList());
  }

  private static StartsDialog.Start<Plan> start(
      CircuitGame game, String id, String name, String tip, Plan plan) {
    Circuit circuit = new Circuit(plan.board(), List.of(), game.tuning().electrics());
    Shown shown = new Shown(circuit.settle(circuit.cold(0)), plan.things().movers(), 0, false);
    BoardCanvas picture = new BoardCanvas();
    picture.setMinSize(StartsDialog.PICTURE_WIDTH, PICTURE_HEIGHT);
    picture.resize(StartsDialog.PICTURE_WIDTH, PICTURE_HEIGHT);
    picture.setReducedMotion(true);
    picture.show(shown);
    picture.frame(0);
    return new StartsDialog.Start<>(id, name, tip, picture, plan);
  }
}
