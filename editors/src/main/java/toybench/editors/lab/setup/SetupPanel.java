package toybench.editors.lab.setup;

import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.editors.sheet.Numbers;
import toybench.editors.tuner.ValueList;
import toybench.engine.BadInputException;
import toybench.engine.balance.Axis;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Tunable;
import toybench.engine.json.Decimals;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.RunSetup;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;
import toybench.ui.widget.Widgets;

/** The left panel: what the bots play, and the two settings that they play it under. */
public final class SetupPanel {
  private static final double LAST_SEED = 999_999_999;

  private final Experiment experiment;
  private final Words words;
  private final Dialogs dialogs;
  private final Notices notices;
  private final VBox changes = Widgets.column("lab-changes");
  private final VBox node;

  /** {@code games} is the control that chooses the game. */
  public SetupPanel(Experiment experiment, Region games, Dialogs dialogs, Notices notices) {
    this.experiment = experiment;
    this.dialogs = dialogs;
    this.notices = notices;
    words = experiment.words();
    node = Widgets.column("inspector", whatIsPlayed(games), settings());
    // Listening only while on screen keeps the experiment from holding a panel that has gone.
    node.sceneProperty().flatMap(_ -> experiment.plan()).subscribe(_ -> listChanges());
  }

  public Region node() {
    return node;
  }

  private Node whatIsPlayed(Region games) {
    Names names = experiment.names();
    VBox section =
        Widgets.column(
            "panel-section",
            Form.text(words.get("lab.played"), "panel-heading"),
            Widgets.growing(games));
    for (Axis axis : experiment.axes()) {
      if (axis.values().size() > 1) {
        section.getChildren().add(row(names.of(axis), choice(axis)));
      }
    }
    BotSkill bot = experiment.plan().get().bot();
    DoubleProperty seed = new SimpleDoubleProperty((double) first().seed());
    seed.subscribe((_, now) -> experiment.setFirst(first().withSeed(now.longValue())));
    section
        .getChildren()
        .addAll(
            row(
                words.get("lab.bot"),
                Form.picker(
                    "lab-bot", List.of(BotSkill.values()), bot, names::of, experiment::setBot)),
            row(
                words.get("lab.firstSeed"),
                Form.number("lab-seed", seed, Form.whole(0, LAST_SEED), words, notices)));
    return section;
  }

  private Region choice(Axis axis) {
    boolean level = axis.name().equals(Axis.LEVEL);
    return Form.picker(
        level ? "lab-level" : "lab-option-" + axis.name(),
        axis.values(),
        level ? first().level() : first().option(axis.name()),
        value -> experiment.names().of(axis, value),
        value ->
            experiment.setFirst(
                level ? first().withLevel(value) : first().withOption(axis.name(), value)));
  }

  private Node settings() {
    Plan plan = experiment.plan().get();
    ComboBox<Origin> base =
        Form.picker("lab-base", experiment.origins(), plan.base(), this::name, experiment::setBase);
    ComboBox<Origin> start =
        Form.picker("lab-start", experiment.origins(), plan.start(), this::name, this::startFrom);
    // A refused choice goes back to the one in force.
    start
        .valueProperty()
        .subscribe(() -> Platform.runLater(() -> start.setValue(experiment.plan().get().start())));
    Button change =
        Widgets.button("lab-change", Icon.SETTINGS, words.text("lab.change"), this::openValues);
    return Widgets.column(
        "panel-section",
        Form.text(words.get("lab.settings"), "panel-heading"),
        side(Side.A, base),
        side(Side.B, start),
        changes,
        Widgets.growing(change));
  }

  private void startFrom(Origin origin) {
    try {
      experiment.setStart(origin);
    } catch (BadInputException unsuited) {
      notices.warn(words.get("lab.origin.unsuited", String.valueOf(unsuited.getMessage())));
    }
  }

  private void listChanges() {
    List<Node> lines = experiment.changed().edits().stream().map(this::line).toList();
    changes
        .getChildren()
        .setAll(lines.isEmpty() ? List.of(Form.text(words.get("lab.noChanges"), "soft")) : lines);
  }

  private Node line(LiveContent.Edit edit) {
    Tunable now = edit.now();
    String change =
        Decimals.format(edit.before())
            + " → "
            + Decimals.format(now.value())
            + " "
            + Numbers.unit(now.range(), words);
    Button reset =
        Widgets.iconButton(
            "lab-reset-" + now.key().replace('.', '-'),
            Icon.CLOSE,
            words.text("tuner.reset", Decimals.format(edit.before())),
            () -> reset(edit));
    VBox texts =
        Widgets.column(
            "lab-change-texts", Form.text(now.key()), Form.text(change.strip(), "strong"));
    return Widgets.row("lab-change", Widgets.growing(texts), reset);
  }

  private void reset(LiveContent.Edit edit) {
    try {
      experiment.changed().edit(Map.of(edit.now().key(), edit.before()));
    } catch (BadInputException unplayable) {
      notices.warn(String.valueOf(unplayable.getMessage()));
    }
  }

  private void openValues() {
    ValueList values = new ValueList(experiment.changed(), words, () -> {});
    StackPane box = Widgets.styled(new StackPane(values.node()), "tuner", "lab-values");
    box.getStylesheets().add(Theme.resource(ValueList.class, "tuner.css"));
    box.sceneProperty().flatMap(_ -> experiment.plan()).subscribe(_ -> values.refresh());
    VBox card = Dialogs.card("lab-values", words.text("lab.values"), box);
    Button done =
        Widgets.button(
            "lab-values-done", words.text("lab.done"), () -> dialogs.close(card), "primary");
    card.getChildren().add(Widgets.growing(done));
    dialogs.open(card);
    values.focusSearch();
  }

  private Node side(Side side, ComboBox<Origin> origin) {
    origin.setAccessibleText(words.get("lab.side", side.name()));
    origin.setMinWidth(0);
    return Widgets.row("field", side.badge(), Widgets.growing(origin));
  }

  private String name(Origin origin) {
    return origin.name(words);
  }

  private RunSetup first() {
    return experiment.plan().get().first();
  }

  private static Node row(String name, Region control) {
    Label label = Form.text(name, "setup-name");
    label.setLabelFor(control);
    control.setAccessibleText(name);
    control.setMinWidth(0);
    return Widgets.row("field", label, Widgets.growing(control));
  }
}
