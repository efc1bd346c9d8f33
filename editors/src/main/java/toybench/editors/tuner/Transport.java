package toybench.editors.tuner;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Decimals;
import toybench.engine.run.Playback;
import toybench.engine.sim.BotSkill;
import toybench.ui.text.Words;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Widgets;

/** Freezing, stepping, rewinding and speed, the colliders, and who plays. */
final class Transport {
  private enum Pilot {
    PLAYER(null),
    IDLE(BotSkill.IDLE),
    CASUAL(BotSkill.CASUAL),
    EXPERT(BotSkill.EXPERT);

    private final @Nullable BotSkill skill;

    Pilot(@Nullable BotSkill skill) {
      this.skill = skill;
    }

    @Override
    public String toString() {
      return Words.keyOf(this);
    }
  }

  /** The speeds that the slider stops at. */
  private static final List<Double> SPEEDS =
      List.of(Playback.SLOWEST, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, Playback.FASTEST);

  private final Playback<?> playback;
  private final ToggleButton freeze;
  private final ToggleButton colliders;
  private final Slider speed = Widgets.slider(0, SPEEDS.size() - 1);
  private final ObjectProperty<Pilot> pilot = new SimpleObjectProperty<>(Pilot.PLAYER);
  private final VBox node;

  Transport(TunerTarget target, Node timeline, Words words) {
    playback = target.playback();
    freeze = Widgets.toggle("tuner-freeze", words.text("tuner.freeze"));
    freeze.setOnAction(_ -> playback.setFrozen(freeze.isSelected()));
    Button step =
        Widgets.button(
            "tuner-step",
            words.text("tuner.step"),
            () -> {
              playback.setFrozen(true);
              playback.stepOnce();
            });
    colliders = Widgets.toggle("tuner-colliders", words.text("tuner.colliders"));
    colliders.selectedProperty().subscribe(target.showColliders());

    Label factor = Widgets.label("speed-factor", "strong");
    speed.setId("tuner-speed");
    speed.setBlockIncrement(1);
    speed.setValue(SPEEDS.indexOf(1.0));
    speed
        .valueProperty()
        .subscribe(stop -> {
          double chosen = SPEEDS.get(Math.round(stop.floatValue()));
          playback.setSpeed(chosen);
          factor.setText(Decimals.format(chosen) + "×");
        });

    Choices<Pilot> pilots = new Choices<>("tuner-pilot", pilot);
    for (Pilot each : Pilot.values()) {
      pilots.add(each, words.text("tuner.pilot." + each));
    }
    pilot.subscribe(chosen -> playback.setBot(chosen.skill));

    node =
        Widgets.column(
            "transport",
            Widgets.row(
                "transport-row",
                Widgets.growing(freeze),
                Widgets.growing(step),
                Widgets.growing(colliders)),
            timeline,
            Widgets.row(
                "transport-row",
                Widgets.label(words.text("tuner.speed"), "transport-name"),
                Widgets.growing(speed),
                factor),
            Widgets.row(
                "transport-row",
                Widgets.label(words.text("tuner.pilot"), "transport-name"),
                Widgets.growing(pilots.node())));
  }

  Node node() {
    return node;
  }

  void frame() {
    freeze.setSelected(playback.frozen());
  }

  void reset() {
    playback.setFrozen(false);
    colliders.setSelected(false);
    speed.setValue(SPEEDS.indexOf(1.0));
    pilot.set(Pilot.PLAYER);
  }
}
