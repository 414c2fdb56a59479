package mpi;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import muster.runtime.data.ElementType;
import muster.runtime.data.TypeMap;
import muster.runtime.data.TypeMaps;
import org.jspecify.annotations.Nullable;

/**
 * A record of fields in a byte buffer, and its datatype. A subclass adds its fields as it is
 * constructed, and keeps the offset that each call returns. Fields follow each other without
 * padding, unless {@link #setOffset} leaves some.
 */
@SuppressWarnings("TypeParameterUnusedInFormals") // Open MPI's signatures.
public abstract class Struct {
  private static final ByteBuffer UNBOUND = ByteBuffer.allocate(0);

  private final List<Field> fields = new ArrayList<>();
  private final @Nullable Datatype predefined;
  private int end;
  private volatile @Nullable Datatype finished;

  private record Field(TypeMap type, int offset, int length) {}

  public Struct() {
    predefined = null;
  }

  Struct(Datatype predefined) {
    this.predefined = predefined;
  }

  /** Makes an instance of the subclass's own {@link Data}. */
  protected abstract Data newData();

  /** The committed datatype. From now on no field can be added. */
  public final Datatype getType() throws MPIException {
    return type();
  }

  /** The bytes from one record to the next, which are a multiple of its widest primitive. */
  public final int getExtent() throws MPIException {
    return extent();
  }

  private int extent() {
    return Math.toIntExact(Datatype.layoutOf(type()).extent());
  }

  private Datatype type() {
    Datatype type = finished;
    return type == null ? finish() : type;
  }

  private synchronized Datatype finish() {
    Datatype type = finished == null ? predefined : finished;
    if (type == null) {
      type =
          Datatype.ofRecord(
              TypeMaps.struct(
                  fields.stream().mapToInt(Field::length).toArray(),
                  fields.stream().mapToLong(Field::offset).toArray(),
                  fields.stream().map(Field::type).toArray(TypeMap[]::new)));
    }
    finished = type;
    return type;
  }

  public final <T extends Data> T getData(ByteBuffer buffer) throws MPIException {
    return getData(buffer, 0);
  }

  /** A view of the record at an index, which uses the buffer's own byte order. */
  public final <T extends Data> T getData(ByteBuffer buffer, int index) throws MPIException {
    return view(buffer, Math.multiplyExact(index, extent()));
  }

  public final <T extends Data> T getData(byte[] array) throws MPIException {
    return getData(array, 0);
  }

  /** A view of the record at an index, in this machine's byte order. */
  public final <T extends Data> T getData(byte[] array, int index) throws MPIException {
    return getData(ByteBuffer.wrap(array).order(ByteOrder.nativeOrder()), index);
  }

  @SuppressWarnings("unchecked")
  private <T extends Data> T view(ByteBuffer buffer, int start) {
    Data data = newData();
    data.bytes = buffer;
    data.start = start;
    return (T) data;
  }

  /** Sets where the next field begins, which cannot be inside an earlier one. */
  public final Struct setOffset(int offset) {
    checkOpen();
    if (offset < end) {
      throw new IllegalArgumentException(
          "setOffset: the offset is " + offset + ", but the fields so far end at " + end);
    }
    end = offset;
    return this;
  }

  public final int addByte() {
    return addByte(1);
  }

  public final int addByte(int length) {
    return add(TypeMap.of(ElementType.BYTE), length);
  }

  public final int addChar() {
    return addChar(1);
  }

  public final int addChar(int length) {
    return add(TypeMap.of(ElementType.CHAR), length);
  }

  public final int addShort() {
    return addShort(1);
  }

  public final int addShort(int length) {
    return add(TypeMap.of(ElementType.SHORT), length);
  }

  public final int addInt() {
    return addInt(1);
  }

  public final int addInt(int length) {
    return add(TypeMap.of(ElementType.INT), length);
  }

  public final int addLong() {
    return addLong(1);
  }

  public final int addLong(int length) {
    return add(TypeMap.of(ElementType.LONG), length);
  }

  public final int addFloat() {
    return addFloat(1);
  }

  public final int addFloat(int length) {
    return add(TypeMap.of(ElementType.FLOAT), length);
  }

  public final int addDouble() {
    return addDouble(1);
  }

  public final int addDouble(int length) {
    return add(TypeMap.of(ElementType.DOUBLE), length);
  }

  public final int addStruct(Struct struct) throws MPIException {
    return addStruct(struct, 1);
  }

  public final int addStruct(Struct struct, int length) throws MPIException {
    return addData(struct.getType(), length);
  }

  public final int addData(Datatype type) throws MPIException {
    return addData(type, 1);
  }

  public final int addData(Datatype type, int length) throws MPIException {
    return add(Datatype.checked(type), length);
  }

  private int add(TypeMap type, int length) {
    checkOpen();
    if (length < 0) {
      throw new IllegalArgumentException("the field's length " + length + " is negative");
    }
    int offset = end;
    end = Math.toIntExact(offset + length * type.extent());
    fields.add(new Field(type, offset, length));
    return offset;
  }

  private void checkOpen() {
    if (finished != null) {
      throw new IllegalStateException("a struct cannot be changed once it has been used");
    }
  }

  /**
   * One record in a buffer. A field is named by its offset, and an index counts within the field.
   */
  @SuppressWarnings("ClassCanBeStatic") // Compiled programs pass it their struct.
  public abstract class Data {
    private ByteBuffer bytes = UNBOUND;
    private int start;

    public Data() {}

    /** The buffer from this record on. */
    public final ByteBuffer getBuffer() {
      return from(start);
    }

    /** The buffer from a field on. */
    protected final ByteBuffer getBuffer(Datatype type, int field) {
      return from(start + field);
    }

    protected final ByteBuffer getBuffer(Datatype type, int field, int index) throws MPIException {
      return from(at(field, index, Math.toIntExact(Datatype.checked(type).extent())));
    }

    protected final <S extends Struct, D extends Data> D getData(S struct, int field) {
      return getData(struct, field, 0);
    }

    protected final <S extends Struct, D extends Data> D getData(S struct, int field, int index) {
      Struct inner = struct;
      return inner.view(bytes, at(field, index, inner.extent()));
    }

    protected final byte getByte(int field) {
      return getByte(field, 0);
    }

    protected final byte getByte(int field, int index) {
      return bytes.get(at(field, index, Byte.BYTES));
    }

    protected final void putByte(int field, byte v) {
      putByte(field, 0, v);
    }

    protected final void putByte(int field, int index, byte v) {
      bytes.put(at(field, index, Byte.BYTES), v);
    }

    protected final char getChar(int field) {
      return getChar(field, 0);
    }

    protected final char getChar(int field, int index) {
      return bytes.getChar(at(field, index, Character.BYTES));
    }

    protected final void putChar(int field, char v) {
      putChar(field, 0, v);
    }

    protected final void putChar(int field, int index, char v) {
      bytes.putChar(at(field, index, Character.BYTES), v);
    }

    protected final short getShort(int field) {
      return getShort(field, 0);
    }

    protected final short getShort(int field, int index) {
      return bytes.getShort(at(field, index, Short.BYTES));
    }

    protected final void putShort(int field, short v) {
      putShort(field, 0, v);
    }

    protected final void putShort(int field, int index, short v) {
      bytes.putShort(at(field, index, Short.BYTES), v);
    }

    protected final int getInt(int field) {
      return getInt(field, 0);
    }

    protected final int getInt(int field, int index) {
      return bytes.getInt(at(field, index, Integer.BYTES));
    }

    protected final void putInt(int field, int v) {
      putInt(field, 0, v);
    }

    protected final void putInt(int field, int index, int v) {
      bytes.putInt(at(field, index, Integer.BYTES), v);
    }

    protected final long getLong(int field) {
      return getLong(field, 0);
    }

    protected final long getLong(int field, int index) {
      return bytes.getLong(at(field, index, Long.BYTES));
    }

    protected final void putLong(int field, long v) {
      putLong(field, 0, v);
    }

    protected final void putLong(int field, int index, long v) {
      bytes.putLong(at(field, index, Long.BYTES), v);
    }

    protected final float getFloat(int field) {
      return getFloat(field, 0);
    }

    protected final float getFloat(int field, int index) {
      return bytes.getFloat(at(field, index, Float.BYTES));
    }

    protected final void putFloat(int field, float v) {
      putFloat(field, 0, v);
    }

    protected final void putFloat(int field, int index, float v) {
      bytes.putFloat(at(field, index, Float.BYTES), v);
    }

    protected final double getDouble(int field) {
      return getDouble(field, 0);
    }

    protected final double getDouble(int field, int index) {
      return bytes.getDouble(at(field, index, Double.BYTES));
    }

    protected final void putDouble(int field, double v) {
      putDouble(field, 0, v);
    }

    protected final void putDouble(int field, int index, double v) {
      bytes.putDouble(at(field, index, Double.BYTES), v);
    }

    private int at(int field, int index, int extent) {
      return start + field + index * extent;
    }

    private ByteBuffer from(int offset) {
      return offset == 0 ? bytes : MPI.slice(bytes, offset);
    }
  }
}
