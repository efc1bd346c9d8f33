package toybench.ui.widget;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.ui.theme.Icon;

/** Makes controls that follow the language and never cut their text short. */
public final class Widgets {
  private Widgets() {}

  public static <T extends Node> T styled(T node, String... styleClasses) {
    node.getStyleClass().addAll(styleClasses);
    return node;
  }

  /** One line that keeps its full width. */
  public static Label label(String... styleClasses) {
    Label label = styled(new Label(), styleClasses);
    label.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    return label;
  }

  public static Label label(ObservableValue<String> text, String... styleClasses) {
    Label label = label(styleClasses);
    label.textProperty().bind(text);
    return label;
  }

  /** Text that wraps, and takes the lines it needs. */
  public static Label paragraph(String... styleClasses) {
    Label label = label(styleClasses);
    label.setWrapText(true);
    label.setMinWidth(0);
    return label;
  }

  public static Label paragraph(ObservableValue<String> text, String... styleClasses) {
    Label label = paragraph(styleClasses);
    label.textProperty().bind(text);
    return label;
  }

  public static Button button(
      String id, ObservableValue<String> text, Runnable action, String... styleClasses) {
    Button button = whole(styled(new Button(), styleClasses), id);
    button.textProperty().bind(text);
    button.setOnAction(_ -> action.run());
    return button;
  }

  public static Button button(
      String id, Icon icon, ObservableValue<String> text, Runnable action, String... styleClasses) {
    Button button = button(id, text, action, styleClasses);
    button.setGraphic(icon.node());
    return button;
  }

  /** A button that shows only its icon; the text is its tooltip, and what a screen reader says. */
  public static Button iconButton(
      String id, Icon icon, ObservableValue<String> text, Runnable action) {
    return withTooltip(button(id, icon, text, action, "icon-button"));
  }

  /** Repeats a button's text in a tooltip, for where only its icon shows. */
  public static Button withTooltip(Button button) {
    Tooltip tooltip = new Tooltip();
    tooltip.textProperty().bind(button.textProperty());
    button.setTooltip(tooltip);
    return button;
  }

  public static ToggleButton toggle(String id, ObservableValue<String> text) {
    ToggleButton toggle = whole(new ToggleButton(), id);
    toggle.textProperty().bind(text);
    return toggle;
  }

  /** A slider whose track is filled up to its thumb. */
  public static Slider slider(double min, double max) {
    Slider slider = new Slider(min, max, min);
    slider
        .styleProperty()
        .bind(
            slider
                .valueProperty()
                .map(value -> {
                  long percent = Math.round(100 * (value.doubleValue() - min) / (max - min));
                  return "-tb-track: linear-gradient(to right, -tb-accent %d%%, -tb-line %d%%);"
                      .formatted(percent, percent);
                }));
    return slider;
  }

  /** Takes the free width of a row. */
  public static Region spacer() {
    return growing(new Region());
  }

  public static <T extends Region> T growing(T region) {
    HBox.setHgrow(region, Priority.ALWAYS);
    region.setMaxWidth(Double.MAX_VALUE);
    return region;
  }

  public static HBox row(String styleClass, Node... children) {
    return styled(new HBox(children), "row", styleClass);
  }

  public static VBox column(String styleClass, Node... children) {
    return styled(new VBox(children), "column", styleClass);
  }

  /** Shows a node, or takes it out of the layout. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /** Turns a CSS state such as {@code :ready} on or off. */
  public static void mark(Node node, String state, boolean on) {
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
  }

  private static <T extends ButtonBase> T whole(T button, String id) {
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    return button;
  }

  /**
   * Keeps a picture of a node until it changes. Whatever lies over a moving game is otherwise drawn
   * anew in every frame, shadows and all. In a scene with no window, as for a video, JavaFX never
   * renews the picture, so none is kept there.
   */
  public static <N extends Node> N cached(N node) {
    node.cacheProperty()
        .bind(node.sceneProperty().flatMap(Scene::windowProperty).map(_ -> true).orElse(false));
    return node;
  }
}
