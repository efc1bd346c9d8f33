package toybench.games.oddarms.view.hud;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.games.oddarms.rules.Levels;
import toybench.ui.hud.Meter;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The level, and the XP toward the next. */
final class LevelPill {
  private final IntegerProperty level = new SimpleIntegerProperty();
  private final LongProperty xp = new SimpleLongProperty();
  private final LongProperty need = new SimpleLongProperty();
  private final Meter meter = Widgets.styled(new Meter(), "xp");
  private final HBox node;

  LevelPill(Words words) {
    Label badge =
        Widgets.label(
            words.following(() -> words.get("hud.level", level.get()), level), "level-badge");
    badge.setId("hud-level");
    Label figures =
        Widgets.label(
            words.following(() -> words.get("hud.xp", xp.get(), need.get()), xp, need),
            "soft",
            "xp-figures");
    node =
        Widgets.styled(Widgets.row("level-pill", badge, Widgets.growing(meter), figures), "panel");
    node.setFillHeight(false);
  }

  Region node() {
    return node;
  }

  void draw(Levels levels) {
    level.set(levels.level());
    xp.set(levels.xp());
    need.set(levels.need());
    meter.show((double) xp.get() / need.get());
  }
}
