package toybench.launcher.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameMeterTest {
  @ParameterizedTest
  @CsvSource({"1, 1", "99, 99", "100, 99", "120, 119", "1000, 990"})
  void thePercentileIsByNearestRank(int count, long rank) {
    long[] descending = LongStream.range(0, count).map(index -> count - index).toArray();
    assertThat(FrameMeter.p99(descending)).isEqualTo(rank);
  }
}
