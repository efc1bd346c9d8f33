package toybench.editors.tables.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.InvalidationListener;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ListenerSlipTest {
  private final List<Throwable> reported = new ArrayList<>();

  @BeforeEach
  void listen() {
    Thread.currentThread().setUncaughtExceptionHandler((_, thrown) -> reported.add(thrown));
  }

  @AfterEach
  void stopListening() {
    Thread.currentThread().setUncaughtExceptionHandler(null);
  }

  @Test
  void javaFxStillSlipsAndOnlyThatIsForgiven() {
    slip();
    assertThat(reported).singleElement().isInstanceOf(NullPointerException.class);
    ListenerSlip.forgiven(ListenerSlipTest::slip);
    assertThat(reported).hasSize(1);

    IntegerProperty faulty = new SimpleIntegerProperty();
    faulty.addListener((InvalidationListener) _ -> Objects.requireNonNull(null));
    ListenerSlip.forgiven(() -> {
      faulty.set(1);
      return faulty;
    });
    assertThat(reported).hasSize(2);
  }

  private static int slip() {
    IntegerProperty value = new SimpleIntegerProperty();
    InvalidationListener leaving = _ -> {};
    value.addListener(
        (InvalidationListener)
            _ -> {
              if (value.get() == 1) {
                value.set(2);
                value.removeListener(leaving);
              }
            });
    value.addListener(leaving);
    value.addListener((InvalidationListener) _ -> {});
    value.set(1);
    return value.get();
  }
}
