package toybench.games.oddarms.view.hud;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Weapon;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.rules.spec.WeaponSlot;
import toybench.games.oddarms.view.parts.Portraits;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** A chip for each of the three weapons, with its level. */
final class WeaponChips {
  private final Words words;
  private final Portraits portraits;
  private final HBox node = Widgets.row("weapon-chips");
  private final List<Chip> chips = Stream.of(WeaponSlot.values()).map(Chip::new).toList();

  WeaponChips(Words words, Portraits portraits) {
    this.words = words;
    this.portraits = portraits;
    node.setId("hud-weapons");
    for (Chip chip : chips) {
      chip.label.textProperty().bind(words.following(chip::text, chip.level));
      node.getChildren().add(chip.node);
    }
  }

  Region node() {
    return node;
  }

  void draw(Fight fight) {
    for (Chip chip : chips) {
      chip.show(fight.arsenal().in(chip.slot));
    }
  }

  private final class Chip {
    private final WeaponSlot slot;
    private final StackPane picture = Widgets.styled(new StackPane(), "chip-picture");
    private final Label label = Widgets.label("strong");
    private final VBox node =
        Widgets.styled(Widgets.column("weapon-chip", picture, label), "panel");

    /** 0 while the slot is empty. */
    private final IntegerProperty level = new SimpleIntegerProperty();

    private @Nullable String weaponId;

    Chip(WeaponSlot slot) {
      this.slot = slot;
      label.setId("hud-" + slot + "-level");
      hang(null);
    }

    void show(@Nullable Weapon weapon) {
      level.set(weapon == null ? 0 : weapon.level());
      String id = weapon == null ? null : weapon.id();
      if (!Objects.equals(id, weaponId)) {
        hang(id);
      }
    }

    String text() {
      return level.get() == 0 ? "–" : words.get("hud.level", level.get());
    }

    private void hang(@Nullable String id) {
      weaponId = id;
      Widgets.mark(node, "vacant", id == null);
      picture
          .getChildren()
          .setAll(
              id == null
                  ? Widgets.styled(new Region(), "portrait", "vacancy")
                  : portraits.of(Slot.weapon(id)));
    }
  }
}
