package toybench.editors.frame;

import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.prove.Verdict;
import toybench.ui.hud.Meter;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** Says where a search for a win stands, and offers what can be done next. */
public final class ProofPanel {
  private final Words words;
  private final Function<Verdict, String> explainFailure;
  private final BooleanSupplier tuned;
  private final Label caveat = Widgets.paragraph("strong");
  private final Label result = Widgets.paragraph("proof-result");
  private final Label detail = Widgets.paragraph("soft");
  private final Meter meter = new Meter();
  private final Button watch;
  private final Button longer;
  private final Button cancel;
  private final FlowPane buttons;
  private final VBox node;

  /**
   * Makes the panel.
   *
   * @param explainFailure says what the editor shows of a search that found no way
   * @param tuned whether the search runs on other numbers than the game ships with
   */
  public ProofPanel(
      Words words,
      Proving<?> proving,
      Runnable watchProof,
      Function<Verdict, String> explainFailure,
      BooleanSupplier tuned) {
    this.tuned = tuned;
    this.words = words;
    this.explainFailure = explainFailure;
    result.setId("proof-result");
    detail.setId("proof-detail");
    watch = Widgets.button("proof-watch", Icon.FILM, words.text("proof.watch"), watchProof);
    longer =
        Widgets.button(
            "proof-longer",
            words.text("proof.longer", Proving.LONG_SECONDS),
            () -> proving.prove(Proving.LONG_SECONDS));
    cancel =
        Widgets.button(
            "proof-cancel",
            words.following(
                () ->
                    words.get(
                        proving.status().getValue() instanceof Proving.Status.Searching
                            ? "cancel"
                            : "proof.hide"),
                proving.status()),
            proving::cancel,
            "quiet");
    buttons = Widgets.styled(new FlowPane(watch, longer, cancel), "proof-buttons");
    buttons.getChildren().forEach(button -> button.setFocusTraversable(false));
    node =
        Widgets.column(
            "panel-section",
            Widgets.label(words.text("proof"), "panel-heading"),
            result,
            meter,
            detail,
            caveat,
            buttons);
    node.getStyleClass().add("proof-section");
    caveat.setText(words.get("proof.tuned"));
    proving.status().subscribe(this::show);
  }

  public Region node() {
    return node;
  }

  private void show(Proving.Status status) {
    boolean done = status instanceof Proving.Status.Done;
    boolean proved = status instanceof Proving.Status.Done(Verdict verdict) && verdict.proved();
    switch (status) {
      case Proving.Status.Off _ -> say("", words.get("proof.off"));
      case Proving.Status.Blocked _ -> say("", words.get("proof.blocked"));
      case Proving.Status.Searching(double seconds, double budget, _) -> {
        say(words.get("proof.searching", (int) seconds, budget), "");
        meter.show(seconds / budget);
      }
      case Proving.Status.Done(Verdict verdict) ->
          verdict
              .proof()
              .ifPresentOrElse(
                  proof ->
                      say(words.get("proof.proved"), words.get("proof.route", proof.seconds())),
                  () ->
                      say(
                          words.get("proof.none", Math.max(1, Math.round(verdict.searchSeconds()))),
                          explainFailure.apply(verdict)));
    }
    Widgets.mark(result, "proved", proved);
    Widgets.mark(result, "refused", done && !proved);
    result.setGraphic(done ? (proved ? Icon.CHECK : Icon.WARNING).node() : null);
    Widgets.show(meter, status instanceof Proving.Status.Searching);
    Widgets.show(caveat, done && tuned.getAsBoolean());
    Widgets.mark(node, "on", !(status instanceof Proving.Status.Off));
    Widgets.show(watch, proved);
    Widgets.show(longer, done && !proved);
    Widgets.show(buttons, !(status instanceof Proving.Status.Off));
  }

  private void say(String headline, String more) {
    result.setText(headline);
    detail.setText(more);
    Widgets.show(result, !headline.isEmpty());
    Widgets.show(detail, !more.isEmpty());
  }
}
