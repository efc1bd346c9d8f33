package toybench.launcher.settings;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.launcher.store.Settings;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** The settings, which act as they are changed. */
public final class SettingsDialog {
  private static final double VOLUME_STEP = 0.05;

  private final Preferences preferences;
  private final Words words;

  public SettingsDialog(Preferences preferences, Words words) {
    this.preferences = preferences;
    this.words = words;
  }

  /** Opens the dialog. Keys belong to a game, so {@code openKeys} is null in the launcher. */
  public void open(Dialogs dialogs, @Nullable Runnable openKeys) {
    VBox card =
        Dialogs.card(
            "settings-dialog",
            words.text("settings"),
            languages(),
            row("music", volume("music-volume", preferences.musicVolume())),
            row("effects", volume("effects-volume", preferences.effectsVolume())),
            row("mute", onOff("mute", preferences.muted())),
            row("motion", autoOnOff("motion", preferences.reducedMotionSwitch())),
            row("shake", onOff("shake", preferences.shakeSwitch())),
            row("rumble", onOff("rumble", preferences.rumble())),
            row("touch", autoOnOff("touch", preferences.touchControls())),
            row("fullScreen", onOff("full-screen", preferences.fullScreen())),
            qualities(),
            row("usage", onOff("usage", preferences.shareUsage())),
            Widgets.paragraph(
                words.text(
                    preferences.usage().projectKey().isBlank()
                        ? "settings.usageNoKey"
                        : "settings.usageHelp"),
                "soft"));
    Button done =
        Widgets.button("settings-done", words.text("done"), () -> dialogs.close(card), "primary");
    card.getChildren()
        .add(
            openKeys == null
                ? new EvenButtons(done)
                : new EvenButtons(
                    Widgets.button("settings-keys", words.text("settings.keys"), openKeys), done));
    dialogs.open(card);
  }

  private Node row(String key, Region control) {
    Label name = Widgets.growing(Widgets.paragraph(words.text("settings." + key)));
    name.setLabelFor(control);
    control.setMinWidth(Region.USE_PREF_SIZE);
    return Widgets.row("setting", name, control);
  }

  /** The languages' own names need no label, and a narrow window has no room for one. */
  private Node languages() {
    Choices<Language> choices = new Choices<>("language", preferences.language());
    for (Language language : Language.values()) {
      choices.add(language, new SimpleStringProperty(language.ownName()), "in-" + language);
    }
    choices.node().accessibleTextProperty().bind(words.text("settings.language"));
    return Widgets.row("setting", Widgets.growing(choices.node()));
  }

  private Node qualities() {
    Choices<Settings.Graphics> choices = new Choices<>("quality", preferences.graphics());
    for (Settings.Graphics level : Settings.Graphics.values()) {
      choices.add(level, words.text("settings.quality." + level));
    }
    return row("quality", choices.node());
  }

  private static Slider volume(String id, DoubleProperty volume) {
    Slider slider = Widgets.styled(Widgets.slider(0, 1), Dialogs.FIRST_FOCUS);
    slider.setId(id);
    slider.setBlockIncrement(VOLUME_STEP);
    slider.valueProperty().bindBidirectional(volume);
    return slider;
  }

  private Region onOff(String id, Property<Boolean> value) {
    return new Choices<>(id, value)
        .add(true, words.text("on"))
        .add(false, words.text("off"))
        .node();
  }

  private Region autoOnOff(String id, Property<Settings.Switch> value) {
    Choices<Settings.Switch> choices = new Choices<>(id, value);
    for (Settings.Switch position : Settings.Switch.values()) {
      choices.add(position, words.text(position.toString()));
    }
    return choices.node();
  }
}
