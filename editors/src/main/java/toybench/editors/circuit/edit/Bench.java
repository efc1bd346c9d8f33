package toybench.editors.circuit.edit;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import toybench.editors.circuit.logic.Goals;
import toybench.editors.document.History;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** The level in hand, with the tool and the selection. */
public final class Bench {
  /** How near to a wire or a fault a point must be to mean it, in nodes. */
  private static final double NEAR = 0.45;

  private final History<Plan> history;
  private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.SELECT);
  private final ObjectProperty<Piece> selection = new SimpleObjectProperty<>(Piece.NONE);
  private final ObjectProperty<Optional<Refusal>> refusal =
      new SimpleObjectProperty<>(Optional.empty());

  public Bench(History<Plan> history) {
    this.history = history;
    history.current().subscribe(this::keepSelection);
    tool.subscribe(_ -> refusal.set(Optional.empty()));
  }

  public History<Plan> history() {
    return history;
  }

  public Plan plan() {
    return history.current().getValue();
  }

  public ObjectProperty<Tool> tool() {
    return tool;
  }

  /** Always things of the level as it now is. */
  public ObservableValue<Piece> selection() {
    return selection;
  }

  public Piece selected() {
    return selection.get();
  }

  public void select(Piece things) {
    selection.set(plan().things().within(things));
    refusal.set(Optional.empty());
  }

  /** Why the last edit was not made, until the next. */
  public ObservableValue<Optional<Refusal>> refusal() {
    return refusal;
  }

  public void refuse(Refusal why) {
    refusal.set(Optional.of(why));
  }

  public void commit(String name, Plan changed) {
    history.commit(name, changed);
    refusal.set(Optional.empty());
  }

  /** Makes an edit, or says why there is none. */
  public void commit(String name, Optional<Change> change, Refusal otherwise) {
    preview(change, otherwise);
    history.commit(name, plan());
  }

  /** Shows an edit in progress. If there is none, the last stays. */
  void preview(Optional<Change> change, Refusal otherwise) {
    change.ifPresentOrElse(
        made -> {
          history.preview(made.plan());
          select(made.selection());
        },
        () -> refuse(otherwise));
  }

  /** The thing on top at a point, or nothing. An obstacle is where its path starts. */
  public Piece under(Vec2 point) {
    Spot spot = Spot.nearest(point);
    Piece things = plan().things();
    Board board = plan().board();
    return things.faults().stream()
        .filter(fault -> distance(fault.at().point(), point) <= NEAR)
        .findFirst()
        .map(Piece::of)
        .or(() -> board.partAt(spot).map(Piece::of))
        .or(() -> board.wireAt(point, _ -> true).map(Piece::of))
        .or(() ->
            things.movers().stream()
                .filter(mover -> Piece.stops(mover).stream().anyMatch(stop -> stop.covers(spot)))
                .findFirst()
                .map(Piece::of))
        .or(() ->
            things.walls().reversed().stream()
                .filter(wall -> wall.covers(spot))
                .findFirst()
                .map(Piece::of))
        .orElse(Piece.NONE);
  }

  public void delete() {
    commit("delete", plan().minus(selected()));
  }

  public void nudge(int across, int down) {
    commit("move", Moves.moved(plan(), selected(), across, down), Refusal.NO_ROOM);
  }

  public void paste(Piece clipping, Spot near) {
    commit(
        "paste",
        Clippings.paste(plan(), clipping, near),
        plan().limitOn(clipping).orElse(Refusal.NO_ROOM));
  }

  public void duplicate() {
    selected()
        .span()
        .ifPresent(span ->
            paste(
                Clippings.copy(plan(), selected()).things(),
                span.at().moved(0, span.height() + 1)));
  }

  /** Gives things to the player, or fixes them. */
  public void give(Piece things, boolean players) {
    commit("give", plan().replacing(things, Handover.given(things, players)));
  }

  /** Changes a part; its wires follow. */
  public void change(Part before, Part after) {
    commit(
        "property",
        Moves.changed(plan(), before, after).map(changed -> new Change(changed, Piece.of(after))),
        Refusal.NO_ROOM);
  }

  /** Changes a wire, a wall or an obstacle. */
  public void change(Piece before, Piece after) {
    commit("property", Grip.reshaped(plan(), before, after), Refusal.NO_ROOM);
  }

  /** Sets every bulb's goal to what the circuit does, faults apart. */
  public void takeGoalsFromCircuit(Tuning.Electrics electrics) {
    Circuit circuit = new Circuit(plan().board(), List.of(), electrics);
    List<Snapshot> rows =
        IntStream.range(0, circuit.settings())
            .mapToObj(row -> circuit.settle(circuit.cold(row)))
            .toList();
    if (rows.stream().anyMatch(row -> !row.hazards().isEmpty())) {
      refuse(Refusal.UNSETTLED);
      return;
    }
    Plan changed = plan();
    for (Part bulb : changed.bulbs()) {
      changed =
          changed.withGoal(
              bulb, Goals.of(circuit.switches().size(), row -> rows.get(row).on(bulb)));
    }
    commit("goal", changed);
  }

  static double distance(Vec2 one, Vec2 other) {
    return Math.hypot(one.x() - other.x(), one.y() - other.y());
  }

  /** A part or a wire whose properties have changed is still the one that was selected. */
  private void keepSelection(Plan now) {
    Piece before = selected();
    Piece things = now.things();
    selection.set(
        things
            .within(before)
            .withParts(
                things.parts().stream()
                    .filter(
                        part -> before.parts().stream().anyMatch(old -> old.at().equals(part.at())))
                    .toList())
            .withWires(
                things.wires().stream()
                    .filter(wire ->
                        before.wires().stream().anyMatch(old -> old.path().equals(wire.path())))
                    .toList()));
  }
}
