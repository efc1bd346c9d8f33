package toybench.games.circuitpuzzle.view.play;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.electric.Meter;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The multimeter: its display, its two modes and its two probes. */
final class MeterPanel {
  private record Setting(Snapshot now, Tool mode, Optional<Spot> red, Optional<Spot> black) {}

  private final Hand hand;
  private final Consumer<Boolean> onProbe;
  private final SegmentDisplay display = new SegmentDisplay();
  private final Label unit = Widgets.label("meter-unit", "digits");
  private final Map<Tool, Button> modes = new HashMap<>();
  private final Map<Probes.Lead, Button> leads = new EnumMap<>(Probes.Lead.class);
  private final VBox panel;
  private @Nullable Setting shown;
  private @Nullable Meter meter;

  /** Each time that a probe lands, {@code onProbe} hears whether there is continuity. */
  MeterPanel(Hand hand, Words words, Pointing pointing, Consumer<Boolean> onProbe) {
    this.hand = hand;
    this.onProbe = onProbe;
    display.setId("meter-digits");
    unit.setId("meter-unit");
    HBox keys =
        Widgets.row(
            "meter-keys",
            mode(Tool.VOLTS, "V", words),
            mode(Tool.OHMS, "Ω", words),
            lead(Probes.Lead.RED, "+", words, pointing),
            lead(Probes.Lead.BLACK, "-", words, pointing));
    panel = Widgets.column("panel", Widgets.row("lcd", display, unit), keys);
    panel.setId("meter");
  }

  Region node() {
    return panel;
  }

  void update() {
    Tool tool = hand.tool();
    Probes probes = hand.probes();
    Widgets.show(panel, tool.measures());
    if (!tool.measures()) {
      return;
    }
    modes.forEach((mode, button) -> Widgets.mark(button, "chosen", mode.equals(tool)));
    leads.forEach((lead, button) -> Widgets.mark(button, "next", lead == probes.chosen()));
    Setting setting =
        new Setting(
            hand.attempt().settled(),
            tool,
            probes.place(Probes.Lead.RED),
            probes.place(Probes.Lead.BLACK));
    if (setting.equals(shown)) {
      return;
    }
    boolean sameCircuit = shown != null && shown.now().equals(setting.now());
    if (meter == null || !sameCircuit) {
      meter = new Meter(setting.now());
    }
    shown = setting;
    Reading reading = probes.read(meter, tool.equals(Tool.OHMS));
    display.show(reading.digits());
    unit.setText(reading.unit());
    if (sameCircuit && setting.red().isPresent()) {
      onProbe.accept(reading.continuity());
    }
  }

  private Button mode(Tool mode, String sign, Words words) {
    Button button =
        key(
            "meter-" + Words.keyOf(mode.kind()),
            sign,
            words.text("tool." + Words.keyOf(mode.kind())));
    button.setOnAction(_ -> hand.choose(mode));
    modes.put(mode, button);
    return button;
  }

  /** A press takes the probe back, for the next tap or this drag to put down. */
  private Button lead(Probes.Lead lead, String sign, Words words, Pointing pointing) {
    Button button =
        key("probe-" + Words.keyOf(lead), sign, words.text("probe." + Words.keyOf(lead)));
    pointing.dragFrom(
        button,
        () -> {
          hand.probes().lift(lead);
          hand.probes().choose(lead);
          hand.take(lead);
        });
    leads.put(lead, button);
    return button;
  }

  private static Button key(String id, String sign, ObservableValue<String> name) {
    Button button = Widgets.growing(Widgets.styled(new Button(sign), "tool", "digits"));
    button.setId(id);
    button.setFocusTraversable(false);
    button.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    Tooltip tooltip = new Tooltip();
    tooltip.textProperty().bind(name);
    button.setTooltip(tooltip);
    button.accessibleTextProperty().bind(name);
    return button;
  }
}
