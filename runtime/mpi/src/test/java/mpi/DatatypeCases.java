package mpi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Run by {@link OneRankTest}, since a JVM can call MPI.Init only once. */
abstract class DatatypeCases {
  private static final Intracomm WORLD = MPI.COMM_WORLD;

  private static Datatype committed(Datatype type) throws MPIException {
    type.commit();
    return type;
  }

  private static List<Integer> measures(Datatype type) throws MPIException {
    return List.of(
        type.getSize(), type.getLb(), type.getExtent(), type.getTrueLb(), type.getTrueExtent());
  }

  @Test
  void measuresCountBaseElements() throws MPIException {
    Datatype vector = Datatype.createVector(3, 2, 4, MPI.DOUBLE);
    int[] ones = {1, 1};
    assertThat(measures(vector)).containsExactly(6, 0, 10, 0, 10);
    assertThat(measures(Datatype.createResized(vector, -8, 24))).containsExactly(6, -1, 3, 0, 10);
    assertThat(measures(Datatype.createHVector(2, 1, 12, MPI.INT))).containsExactly(2, 0, 4, 0, 4);
    assertThat(measures(Datatype.createIndexed(ones, new int[] {5, 2}, MPI.INT)))
        .containsExactly(2, 2, 4, 2, 4);
    assertThat(measures(Datatype.createHIndexed(ones, new int[] {4, 12}, MPI.INT)))
        .containsExactly(2, 1, 3, 1, 3);
    Datatype[] fields = {MPI.DOUBLE, MPI.BYTE};
    assertThat(measures(Datatype.createStruct(ones, new int[] {0, 8}, fields)))
        .containsExactly(9, 0, 16, 0, 9);
    assertThat(measures(MPI.SHORT_INT)).containsExactly(6, 0, 8, 0, 8);
    assertThat(measures(MPI.DOUBLE_INT)).containsExactly(12, 0, 16, 0, 12);
    assertThat(measures(MPI.DOUBLE_COMPLEX)).containsExactly(2, 0, 2, 0, 2);
  }

  @Test
  void resizedColumnsTransposeAMatrixInAnyStore() throws MPIException {
    Datatype columns =
        committed(Datatype.createResized(Datatype.createVector(2, 1, 3, MPI.INT), 0, 4));
    IntBuffer bigEndian = ByteBuffer.allocate(24).asIntBuffer().put(new int[] {1, 2, 3, 4, 5, 6});
    int[] turned = new int[6];
    WORLD.sendRecv(bigEndian, 3, columns, 0, 0, turned, 6, MPI.INT, 0, 0);
    assertThat(turned).containsExactly(1, 4, 2, 5, 3, 6);
    boolean[] flags = {true, true, true};
    Datatype ends = committed(Datatype.createVector(2, 1, 2, MPI.BOOLEAN));
    WORLD.sendRecv(new boolean[2], 2, MPI.BOOLEAN, 0, 0, flags, 1, ends, 0, 0);
    assertThat(flags).containsExactly(false, true, false);
  }

  @Test
  void aPartOfAnItemIsCountedInElements() throws MPIException {
    Datatype pairs = committed(Datatype.createVector(2, 1, 2, MPI.INT));
    int[] got = new int[6];
    Status status = WORLD.sendRecv(new int[] {1, 2, 3}, 3, MPI.INT, 0, 0, got, 2, pairs, 0, 0);
    assertThat(got).containsExactly(1, 0, 2, 3, 0, 0);
    assertThat(status.getCount(pairs)).isEqualTo(MPI.UNDEFINED);
    assertThat(status.getElements(pairs)).isEqualTo(3);
    status.setElementsX(MPI.LONG, new Count(1L << 33));
    assertThat(status.getElements(MPI.LONG)).isEqualTo(MPI.UNDEFINED);
    assertThat((Object) status.getElementsX(pairs)).isEqualTo(new Count(1L << 34));
  }

  @Test
  void packedItemsAreAMessageOfThoseItems() throws MPIException {
    Datatype ends = committed(Datatype.createVector(2, 1, 2, MPI.INT));
    byte[] packed = new byte[WORLD.packSize(1, MPI.INT) + WORLD.packSize(1, ends)];
    int position = WORLD.pack(new int[] {7}, 1, MPI.INT, packed, 0);
    assertThat(WORLD.pack(new int[] {8, 0, 9}, 1, ends, packed, position)).isEqualTo(12);
    int[] got = new int[3];
    WORLD.sendRecv(packed, 12, MPI.PACKED, 0, 0, got, 3, MPI.INT, 0, 0);
    assertThat(got).containsExactly(7, 8, 9);
    assertThat(WORLD.unpack(packed, 0, got, 1, ends)).isEqualTo(8);
    assertThat(got).containsExactly(7, 8, 8);
    assertThatThrownBy(() -> WORLD.unpack(packed, 8, got, 1, ends))
        .hasMessage(
            "unpack: the items take 8 bytes from position 8, but the packed buffer holds 12");
  }

  private static final class Particle extends Struct {
    final int kind = addByte();
    final int place = addDouble(2);
    final int best = addStruct(MPI.shortInt);

    Particle() throws MPIException {}

    @Override
    protected View newData() {
      return new View();
    }

    final class View extends Struct.Data {
      void set(int seed) {
        putByte(kind, (byte) seed);
        putDouble(place, 1, seed / 2.0);
        ShortInt.Data pair = getData(MPI.shortInt, best);
        pair.putIndex(-seed);
      }

      List<Number> get() {
        ShortInt.Data pair = getData(MPI.shortInt, best);
        return List.of(getByte(kind), getDouble(place, 1), pair.getIndex());
      }
    }
  }

  @Test
  void structsTravelWithTheirFields() throws MPIException {
    Particle particle = new Particle();
    assertThat(particle.getExtent()).isEqualTo(32);
    ByteBuffer sent = MPI.newByteBuffer(3 * 32);
    Particle.View last = particle.getData(sent, 2);
    last.set(5);
    byte[] got = new byte[2 * 32];
    Datatype type = particle.getType();
    Status status = WORLD.sendRecv(MPI.slice(sent, 32), 2, type, 0, 0, got, 2, type, 0, 0);
    assertThat(particle.<Particle.View>getData(got, 1).get()).containsExactly((byte) 5, 2.5, -5);
    assertThat(status.getElements(type)).isEqualTo(10);
    assertThatThrownBy(particle::addInt).hasMessageContaining("cannot be changed");
  }

  @Test
  void aDuplicateKeepsAttributesAndOutlivesItsOriginal() throws MPIException {
    Datatype type = committed(Datatype.createContiguous(2, MPI.INT));
    int key = Datatype.createKeyval();
    type.setAttr(key, "kept");
    type.setName("two");
    Datatype copy = type.dup();
    assertThat(List.of(type.getName(), copy.getName())).containsExactly("two", "");
    type.free();
    assertThat(type.isNull()).isTrue();
    assertThat(WORLD.sendRecvReplace(new int[2], 1, copy, 0, 0, 0, 0).getCount(copy)).isOne();
    assertThat(copy.getAttr(key)).isEqualTo("kept");
    copy.deleteAttr(key);
    assertThat(copy.getAttr(key)).isNull();
  }

  @Test
  void aMisusedTypeNamesTheCallAndTheCause() throws MPIException {
    Datatype vector = Datatype.createVector(2, 1, 3, MPI.INT);
    assertThatThrownBy(() -> WORLD.send(new int[4], 1, vector, 0, 0))
        .hasMessageStartingWith("send: the datatype has not been committed");
    assertThatThrownBy(() -> WORLD.iRecv(new int[7], 2, committed(vector), 0, 0))
        .hasMessage("iRecv: the call needs 8 elements, but the buffer holds 7");
    assertThatThrownBy(() -> WORLD.send(new long[4], 1, vector, 0, 0))
        .hasMessageStartingWith("send: the datatype is a type made of MPI.INT, but");
    Datatype backwards = committed(Datatype.createVector(2, 1, -3, MPI.INT));
    assertThatThrownBy(() -> WORLD.send(new int[9], 1, backwards, 0, 0))
        .hasMessage("send: the data would begin at index -3 of the buffer");
    assertThatThrownBy(() -> Datatype.createIndexed(new int[2], new int[1], MPI.INT))
        .hasMessage("createIndexed: there are 2 block lengths, but 1 displacements");
    assertThatThrownBy(MPI.INT::free).hasMessage("free: a predefined datatype cannot be freed");
  }

  @Test
  void pairsAndComplexNumbersAreReduced() throws MPIException {
    int count = 1000;
    byte[] left = new byte[16 * count];
    byte[] right = new byte[16 * count];
    for (int i = 0; i < count; i++) {
      DoubleInt.Data pair = MPI.doubleInt.getData(left, i);
      pair.putValue(-(i % 3));
      pair.putIndex(4);
      pair = MPI.doubleInt.getData(right, i);
      pair.putValue(-1);
      pair.putIndex(i % 2 == 0 ? 3 : 5);
    }
    Comm.reduceLocal(left, right, count, MPI.DOUBLE_INT, MPI.MINLOC);
    for (int i = 0; i < count; i++) {
      DoubleInt.Data pair = MPI.doubleInt.getData(right, i);
      assertThat(pair.getValue()).isEqualTo(i % 3 == 2 ? -2 : -1);
      assertThat(pair.getIndex()).isEqualTo(new int[] {3, 4, 4, 5, 3, 4}[i % 6]);
    }
    byte[] shorts = new byte[8];
    byte[] best = new byte[8];
    MPI.shortInt.<ShortInt.Data>getData(shorts).putIndex(6);
    MPI.shortInt.<ShortInt.Data>getData(best).putValue((short) -2);
    Comm.reduceLocal(shorts, best, 1, MPI.SHORT_INT, MPI.MAXLOC);
    assertThat(best).isEqualTo(shorts);
    float[] product = {0, 0, 3, 4};
    Comm.reduceLocal(new float[] {0, 0, 1, 2}, product, 2, MPI.FLOAT_COMPLEX, MPI.PROD);
    FloatComplex second = FloatComplex.get(product, 1);
    assertThat(List.of(second.getReal(), second.getImag())).containsExactly(-5f, 10f);
  }

  @Test
  void aUserFunctionSeesItsOwnDerivedTypeWithItsGaps() throws MPIException {
    Datatype ends = committed(Datatype.createVector(2, 1, 2, MPI.INT));
    UserFunction digits =
        new UserFunction() {
          @Override
          public void call(Object in, Object inOut, int count, Datatype type) {
            assertThat(type).isSameAs(ends);
            for (int i = 0; i < 3 * count; i++) ((int[]) inOut)[i] += 10 * ((int[]) in)[i] + 100;
          }
        };
    int[] right = {1, 2, 3, 4, 5, 6};
    Comm.reduceLocal(new int[] {6, 5, 4, 3, 2, 1}, right, 2, ends, new Op(digits, false));
    assertThat(right).containsExactly(161, 2, 143, 134, 5, 116);
  }
}
