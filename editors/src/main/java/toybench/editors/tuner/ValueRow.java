package toybench.editors.tuner;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import toybench.editors.sheet.Numbers;
import toybench.engine.BadInputException;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Tunable;
import toybench.engine.json.Decimals;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** One tunable: a slider and a field, its help, and a way back to what it was. */
final class ValueRow {
  /** A slider's value has this many significant digits, so that it lands on round ones. */
  private static final int SLIDER_DIGITS = 2;

  private final String key;
  private final Shape.Numeric range;
  private final LiveContent content;
  private final Runnable onEntered;
  private final Words words;
  private final Slider slider = Widgets.slider(0, 1);
  private final TextField field = new TextField();
  private final Label help;
  private final Label refusal = Widgets.paragraph("refusal");
  private final Button reset;
  private final VBox node;
  private double value = Double.NaN;
  private double resetTo;
  private boolean showing;

  ValueRow(Tunable tunable, LiveContent content, Words words, Runnable onEntered) {
    this.content = content;
    this.onEntered = onEntered;
    this.words = words;
    key = tunable.key();
    range = tunable.range();
    Label name = Widgets.growing(Widgets.paragraph("strong"));
    name.setText(tunable.name());
    help = Widgets.paragraph(words.following(() -> help(tunable)), "soft");
    reset =
        Widgets.button(
            "reset-" + id(),
            Icon.RESET,
            words.text("tuner.reset", ""),
            () -> propose(resetTo),
            "reset");
    Label unit = Widgets.label(words.following(() -> Numbers.unit(range, words)), "unit", "soft");

    field.setId("value-" + id());
    field.setAccessibleText(key);
    field.setOnAction(_ -> enter());
    field.focusedProperty().addListener((_, _, focused) -> focusChanged(focused));
    slider.setId("slider-" + id());
    slider.setBlockIncrement(
        range.whole() ? Math.max(0.02, 1 / (range.max() - range.min())) : 0.02);
    slider.valueProperty().addListener((_, _, position) -> slid(position.doubleValue()));
    Widgets.show(refusal, false);
    node =
        Widgets.column(
            "value-row",
            Widgets.row("value-head", name, reset),
            help,
            Widgets.row("value-controls", Widgets.growing(slider), field, unit),
            refusal);
  }

  Node node() {
    return node;
  }

  String searchText() {
    return (key + " " + range.help() + " " + help.getText()).toLowerCase(Locale.ROOT);
  }

  boolean changed() {
    return value != resetTo;
  }

  /** Reset goes first to the saved value and, from there, to the one that the game ships with. */
  void show(double now, double saved, double shipped) {
    double previous = now != saved ? saved : shipped;
    if (now == value && previous == resetTo) {
      return;
    }
    value = now;
    resetTo = previous;
    showValue();
    reset.textProperty().bind(words.text("tuner.reset", Decimals.format(previous)));
    reset.setVisible(changed());
    Widgets.mark(node, "changed", changed());
    Widgets.show(refusal, false);
  }

  private void showValue() {
    showing = true;
    field.setText(Decimals.format(value));
    if (!slider.isValueChanging()) {
      slider.setValue(positionOf(value));
    }
    showing = false;
  }

  private void slid(double position) {
    if (!showing) {
      propose(roundValueAt(position));
    }
  }

  private void focusChanged(boolean focused) {
    if (focused) {
      // After the click that gave it the focus has placed the caret.
      Platform.runLater(field::selectAll);
    } else if (!field.getText().equals(Decimals.format(value))) {
      commit();
      showValue();
    }
  }

  private void enter() {
    if (commit()) {
      onEntered.run();
    }
  }

  private boolean commit() {
    try {
      return propose(Numbers.read(field.getText(), range, words));
    } catch (BadInputException unusable) {
      return refuse(String.valueOf(unusable.getMessage()));
    }
  }

  private boolean propose(double wanted) {
    try {
      if (wanted != value) {
        content.edit(Map.of(key, wanted));
      }
      Widgets.show(refusal, false);
      return true;
    } catch (BadInputException unplayable) {
      return refuse(String.valueOf(unplayable.getMessage()));
    }
  }

  private boolean refuse(String why) {
    refusal.setText(why);
    Widgets.show(refusal, true);
    return false;
  }

  /** Most values are near the low end of a wide range, so the slider gives that end more room. */
  private double curve() {
    return range.min() >= 0 && range.max() > 1 ? 2 : 1;
  }

  private double positionOf(double number) {
    return Math.pow((number - range.min()) / (range.max() - range.min()), 1 / curve());
  }

  private double roundValueAt(double position) {
    double exact = range.min() + (range.max() - range.min()) * Math.pow(position, curve());
    double round = BigDecimal.valueOf(exact).round(new MathContext(SLIDER_DIGITS)).doubleValue();
    return Math.clamp(range.whole() ? Math.rint(round) : round, range.min(), range.max());
  }

  private String help(Tunable tunable) {
    String text = HelpKey.help(tunable, words);
    return range.nextRun() ? words.get("tuner.nextRun", text) : text;
  }

  private String id() {
    return key.replace('.', '-');
  }
}
