/-! Building, masking and checking packets held in byte arrays. -/

namespace Packet

def bytes (b : ByteArray) : List UInt8 := b.data.toList

def fill (n : Nat) (x : UInt8) : ByteArray := ⟨Array.replicate n x⟩

def mask (k : UInt8) (b : ByteArray) : ByteArray := ⟨b.data.map (· ^^^ k)⟩

def backwards (b : ByteArray) : ByteArray := ⟨b.data.reverse⟩

def padTo (n : Nat) (b : ByteArray) : ByteArray := b ++ fill (n - b.size) 0

def weight (b : ByteArray) : Nat := ((bytes b).map UInt8.toNat).sum

def parity (b : ByteArray) : UInt8 := b.data.foldl (· ^^^ ·) 0

def signed (b : ByteArray) : ByteArray := b.push (parity b)

def emit (out : ByteArray) : List UInt8 → ByteArray
  | [] => out
  | x :: xs => emit (out.push x) xs

def gather : List ByteArray → ByteArray
  | [] => .empty
  | b :: bs => b ++ gather bs

def header (n : Nat) (b : ByteArray) : ByteArray := b.extract 0 n

def payload (n : Nat) (b : ByteArray) : ByteArray := b.extract n b.size

theorem bytes_inj {a b : ByteArray} : bytes a = bytes b ↔ a = b := by
  rw [bytes, bytes, Array.toList_inj, ByteArray.ext_iff]

@[simp] theorem length_bytes (b : ByteArray) : (bytes b).length = b.size := by
  simp [bytes]

@[simp] theorem bytes_push (b : ByteArray) (x : UInt8) : bytes (b.push x) = bytes b ++ [x] := by
  simp [bytes]

@[simp] theorem bytes_append (a b : ByteArray) : bytes (a ++ b) = bytes a ++ bytes b := by
  simp [bytes]

@[simp] theorem bytes_fill (n : Nat) (x : UInt8) : bytes (fill n x) = List.replicate n x := by
  simp [bytes, fill]

@[simp] theorem size_fill (n : Nat) (x : UInt8) : (fill n x).size = n := by
  rw [← length_bytes, bytes_fill, List.length_replicate]

theorem fill_zero (x : UInt8) : fill 0 x = .empty := by
  rw [← ByteArray.size_eq_zero_iff]
  simp only [size_fill]

theorem fill_add (j k : Nat) (x : UInt8) : fill j x ++ fill k x = fill (j + k) x := by
  apply bytes_inj.mp
  simp

theorem fill_succ (n : Nat) (x : UInt8) : fill (n + 1) x = (fill n x).push x := by
  rw [← bytes_inj]
  simp [List.replicate_succ']

theorem size_mask (k : UInt8) (b : ByteArray) : (mask k b).size = b.size := by
  rcases b with ⟨xs⟩
  simp [mask, ByteArray.size]

theorem bytes_mask (k : UInt8) (b : ByteArray) : bytes (mask k b) = (bytes b).map (· ^^^ k) := by
  simp [bytes, mask]

theorem mask_zero (b : ByteArray) : mask 0 b = b := by
  ext1
  simp [mask]

theorem mask_mask (j k : UInt8) (b : ByteArray) : mask k (mask j b) = mask (j ^^^ k) b := by
  ext1
  simp [mask, UInt8.xor_assoc]

theorem unmask (k : UInt8) (b : ByteArray) : mask k (mask k b) = b := by
  simp [mask_mask, mask_zero]

theorem mask_injective {k : UInt8} {a b : ByteArray} (h : mask k a = mask k b) : a = b := by
  have := congrArg (mask k) h
  simpa [unmask] using this

theorem mask_append (k : UInt8) (a b : ByteArray) : mask k (a ++ b) = mask k a ++ mask k b := by
  ext1
  simp [mask]

theorem mask_fill (k x : UInt8) (n : Nat) : mask k (fill n x) = fill n (x ^^^ k) := by
  simp [mask, fill]

theorem mask_extract (k : UInt8) (b : ByteArray) (i j : Nat) :
    mask k (b.extract i j) = (mask k b).extract i j := by
  ext1
  simp [mask]

theorem backwards_append (a b : ByteArray) : backwards (a ++ b) = backwards b ++ backwards a := by
  ext1
  simp [backwards]

theorem backwards_mask (k : UInt8) (b : ByteArray) :
    backwards (mask k b) = mask k (backwards b) := by
  simp [backwards, mask]

theorem size_padTo (n : Nat) (b : ByteArray) : (padTo n b).size = max n b.size := by
  simp only [padTo, ByteArray.size_append, size_fill]
  omega

theorem padTo_of_le {n : Nat} {b : ByteArray} (h : n ≤ b.size) : padTo n b = b := by
  have : n - b.size = 0 := by omega
  simp [padTo, this, fill_zero]

theorem padTo_idem (n : Nat) (b : ByteArray) : padTo n (padTo n b) = padTo n b := by
  apply padTo_of_le
  rw [size_padTo]
  omega

theorem padTo_eq_self_iff (n : Nat) (b : ByteArray) : padTo n b = b ↔ n ≤ b.size := by
  refine ⟨fun h => ?_, padTo_of_le⟩
  have := size_padTo n b
  grind

theorem padTo_padTo (j k : Nat) (b : ByteArray) : padTo k (padTo j b) = padTo (max j k) b := by
  rw [padTo, size_padTo, padTo, padTo, ByteArray.append_assoc, fill_add]
  congr 2
  omega

theorem weight_append (a b : ByteArray) : weight (a ++ b) = weight a + weight b := by
  simp [weight]

theorem weight_padTo (n : Nat) (b : ByteArray) : weight (padTo n b) = weight b := by
  rw [padTo, weight_append]
  simp [weight]

theorem weight_le (b : ByteArray) : weight b ≤ 255 * b.size := by
  rw [weight, ← length_bytes]
  induction bytes b with
  | nil => simp
  | cons x xs ih =>
    have := x.toNat_lt
    grind

theorem parity_push (b : ByteArray) (x : UInt8) : parity (b.push x) = parity b ^^^ x := by
  rcases b with ⟨⟨l⟩⟩
  simp [parity, ByteArray.push]

theorem parity_signed (b : ByteArray) : parity (signed b) = 0 := by
  simp [signed, parity_push]

theorem parity_fill (n : Nat) (x : UInt8) : parity (fill n x) = if n % 2 = 0 then 0 else x := by
  induction n with
  | zero => simp [parity, fill]
  | succ n ih =>
    rw [fill_succ, parity_push, ih]
    split <;> split <;> first | omega | simp

theorem signed_injective {a b : ByteArray} (h : signed a = signed b) : a = b := by
  rw [← bytes_inj] at h ⊢
  simp [signed] at h
  exact h.1

theorem bytes_emit (out : ByteArray) (xs : List UInt8) : bytes (emit out xs) = bytes out ++ xs := by
  fun_induction emit out xs <;> simp_all

theorem size_emit (out : ByteArray) (xs : List UInt8) :
    (emit out xs).size = out.size + xs.length := by
  rw [← length_bytes, bytes_emit]
  simp

theorem emit_bytes (a b : ByteArray) : emit a (bytes b) = a ++ b := by
  apply bytes_inj.mp
  simp [bytes_emit]

theorem parity_emit (out : ByteArray) (xs : List UInt8) :
    parity (emit out xs) = xs.foldl (· ^^^ ·) (parity out) := by
  induction xs generalizing out with
  | nil => rfl
  | cons x xs ih => simp [emit, ih, parity_push]

theorem gather_append (as bs : List ByteArray) : gather (as ++ bs) = gather as ++ gather bs := by
  induction as <;> simp_all [gather, ByteArray.append_assoc]

theorem size_gather (bs : List ByteArray) : (gather bs).size = (bs.map (·.size)).sum := by
  fun_induction gather bs <;> simp_all

theorem size_le_gather {b : ByteArray} {bs : List ByteArray} (h : b ∈ bs) :
    b.size ≤ (gather bs).size := by
  obtain ⟨l, r, rfl⟩ := List.append_of_mem h
  simp only [gather_append, gather, ByteArray.size_append]
  omega

theorem foldl_eq_gather (bs : List ByteArray) (out : ByteArray) :
    bs.foldl (· ++ ·) out = out ++ gather bs := by
  induction bs generalizing out <;> simp_all [gather, ByteArray.append_assoc]

theorem mask_gather (k : UInt8) (bs : List ByteArray) :
    mask k (gather bs) = gather (bs.map (mask k)) := by
  induction bs with
  | nil =>
    ext1
    simp [gather, mask]
  | cons b bs ih => simp [gather, mask_append, ih]

theorem size_header_add (n : Nat) (b : ByteArray) :
    (header n b).size + (payload n b).size = b.size := by
  simp only [header, payload, ByteArray.size_extract]
  omega

theorem header_payload (n : Nat) (b : ByteArray) : header n b ++ payload n b = b := by
  simp [header, payload, ByteArray.extract_zero_max_size]

theorem header_padTo (n : Nat) (b : ByteArray) : header b.size (padTo n b) = b := by
  unfold header padTo
  exact ByteArray.extract_append_eq_left rfl

theorem payload_append (a b : ByteArray) : payload a.size (a ++ b) = b := by
  apply ByteArray.extract_append_eq_right rfl
  simp

theorem payload_mask (k : UInt8) (n : Nat) (b : ByteArray) :
    payload n (mask k b) = mask k (payload n b) := by
  simp [payload, mask_extract, size_mask]

theorem eq_of_parts {a b : ByteArray} (n : Nat) (h₁ : header n a = header n b)
    (h₂ : payload n a = payload n b) : a = b := by
  rw [← header_payload n a, h₁, h₂, header_payload]

theorem weight_payload_le (n : Nat) (b : ByteArray) : weight (payload n b) ≤ weight b := by
  have := weight_append (header n b) (payload n b)
  rw [header_payload] at this
  omega

end Packet
