package toybench.editors.tuner;

import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.engine.run.Playback;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The tuner's panel, and its strip of figures. The shell places the two. */
public final class Tuner implements AutoCloseable {
  public static final String WORDS = "toybench.editors.tuner.words";

  private enum Tab {
    VALUES,
    PRESETS,
    FIGURES;

    @Override
    public String toString() {
      return Words.keyOf(this);
    }
  }

  private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.VALUES);
  private final TimelineBar timeline;
  private final Transport transport;
  private final ValueList values;
  private final PresetList presets;
  private final Figures figures;
  private final StackPane strip = Widgets.styled(new StackPane(), "tuner", "tuner-strip");
  private final VBox figuresPage = Widgets.column("tuner-page");
  private final HBox tabs;
  private final VBox panel;
  private final Playback<?> playback;
  private final BooleanProperty replaying = new SimpleBooleanProperty();
  private final VBox replayNote;

  public Tuner(TunerTarget target) {
    Words words = target.words().with(WORDS);
    timeline = new TimelineBar(target, words);
    transport = new Transport(target, timeline.node(), words);
    values = new ValueList(target.content(), words, target.focusGame());
    values.fillGradually();
    presets = new PresetList(target, words);
    figures = new Figures(target.playback(), words);

    Choices<Tab> choices = new Choices<>("tuner-tab", tab);
    for (Tab each : Tab.values()) {
      choices.add(each, words.text("tuner." + each));
    }
    tabs = Widgets.growing(choices.node());
    Button close =
        Widgets.iconButton(
            "tuner-close", Icon.CLOSE, words.text("tuner.close"), target.requestClose());
    Label heading = Widgets.growing(Widgets.label(words.text("tuner"), "heading"));
    HBox head = Widgets.row("tuner-head", heading);
    target
        .openLab()
        .map(open -> Widgets.iconButton("tuner-lab", Icon.FLASK, words.text("tuner.lab"), open))
        .ifPresent(head.getChildren()::add);
    head.getChildren().add(close);
    StackPane page = new StackPane();
    playback = target.playback();
    replayNote =
        Widgets.column(
            "tuner-page",
            Widgets.paragraph(words.text("tuner.replaying"), "soft"),
            Widgets.button("tuner-adopt", words.text("tuner.adopt"), playback::adopt));
    tab.subscribe(chosen -> page.getChildren().setAll(page(chosen)));
    replaying.subscribe(_ -> page.getChildren().setAll(page(tab.get())));
    VBox.setVgrow(page, Priority.ALWAYS);
    VBox content = Widgets.column("tuner-content", head, transport.node(), tabs, page);
    // In a low window the whole panel scrolls, so that the list keeps a useful height.
    Scroller scroller = new Scroller(content);
    scroller.setFitToHeight(true);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    panel = Widgets.styled(new VBox(scroller), "tuner", "tuner-panel");
    panel.setId("tuner");

    String stylesheet = Theme.resource(Tuner.class, "tuner.css");
    panel.getStylesheets().add(stylesheet);
    strip.getStylesheets().add(stylesheet);
    returnKeyboardAfterClicks(target.focusGame());
  }

  public Region panel() {
    return panel;
  }

  public Region strip() {
    return strip;
  }

  /**
   * Puts the figures in the strip, where they are always in view, or else on a tab of the panel.
   */
  public void showTilesInStrip(boolean inStrip) {
    Pane holder = inStrip ? strip : figuresPage;
    if (!holder.getChildren().contains(figures.node())) {
      holder.getChildren().setAll(figures.node());
    }
    figures.arrangeInOneRow(inStrip);
    strip.setVisible(inStrip);
    Widgets.show(tabs.getChildren().get(Tab.FIGURES.ordinal()), !inStrip);
    if (inStrip && tab.get() == Tab.FIGURES) {
      tab.set(Tab.VALUES);
    }
  }

  /** Shows the content's values again, after anything has changed them. */
  public void refresh() {
    values.refresh();
  }

  /** Acts on one of the timeline's keys, wherever the focus is, and says whether it was one. */
  public boolean press(KeyEvent key, boolean repeat) {
    return timeline.press(key, repeat);
  }

  public void frame(double seconds) {
    replaying.set(playback.watching());
    transport.frame();
    timeline.frame();
    if (!values.addSlice()) {
      figures.addTile();
    }
    figures.frame(seconds);
  }

  /** Gives the game back its own speed and its player. Changed values stay in force. */
  @Override
  public void close() {
    transport.reset();
    figures.close();
  }

  private Node page(Tab chosen) {
    return switch (chosen) {
      case VALUES -> replaying.get() ? replayNote : values.node();
      case PRESETS -> replaying.get() ? replayNote : presets.node();
      case FIGURES -> figuresPage;
    };
  }

  /** A tester drags a slider and plays on at once; only a text field keeps the keyboard. */
  private void returnKeyboardAfterClicks(Runnable focusGame) {
    panel.addEventFilter(
        MouseEvent.MOUSE_CLICKED,
        _ -> {
          if (!(panel.getScene().getFocusOwner() instanceof TextInputControl)) {
            Platform.runLater(focusGame);
          }
        });
  }
}
