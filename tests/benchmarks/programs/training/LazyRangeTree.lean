/-! Integer sequences as trees with pending additions, supporting prefix updates and sums. -/

inductive Lazy where
  | cell (v : Int)
  | pair (pending : Int) (l r : Lazy)

namespace Lazy

@[simp] def width : Lazy → Nat
  | cell _ => 1
  | pair _ l r => l.width + r.width

def toList : Lazy → List Int
  | cell v => [v]
  | pair p l r => (l.toList ++ r.toList).map (· + p)

def bump (d : Int) : Lazy → Lazy
  | cell v => cell (v + d)
  | pair p l r => pair (p + d) l r

def read : Lazy → Nat → Int
  | cell v, _ => v
  | pair p l r, i => p + if i < l.width then l.read i else r.read (i - l.width)

def total : Lazy → Int
  | cell v => v
  | pair p l r => l.total + r.total + p * (l.width + r.width : Nat)

def low : Lazy → Int
  | cell v => v
  | pair p l r => p + min l.low r.low

def argLow : Lazy → Nat
  | cell _ => 0
  | pair _ l r => if l.low ≤ r.low then l.argLow else l.width + r.argLow

def sink : Lazy → Lazy
  | cell v => cell v
  | pair p l r => pair 0 (l.bump p) (r.bump p)

def settle (d : Int) : Lazy → Lazy
  | cell v => cell (v + d)
  | pair p l r => pair 0 (l.settle (p + d)) (r.settle (p + d))

def addPrefix (d : Int) : Lazy → Nat → Lazy
  | cell v, n => if n = 0 then cell v else cell (v + d)
  | pair p l r, n =>
    if n ≤ l.width then pair p (l.addPrefix d n) r
    else pair p (l.bump d) (r.addPrefix d (n - l.width))

def addRange (t : Lazy) (d : Int) (a b : Nat) : Lazy := (t.addPrefix d b).addPrefix (-d) a

def write : Lazy → Nat → Int → Lazy
  | cell _, _, v => cell v
  | pair p l r, i, v =>
    if i < l.width then pair p (l.write i (v - p)) r else pair p l (r.write (i - l.width) (v - p))

def negate : Lazy → Lazy
  | cell v => cell (-v)
  | pair p l r => pair (-p) l.negate r.negate

def zeros : Nat → Lazy
  | 0 => cell 0
  | k + 1 => pair 0 (zeros k) (zeros k)

inductive Settled : Lazy → Prop where
  | cell (v : Int) : Settled (cell v)
  | pair {l r : Lazy} : Settled l → Settled r → Settled (pair 0 l r)

def Same (s t : Lazy) : Prop := s.width = t.width ∧ ∀ i < s.width, s.read i = t.read i

theorem width_pos (t : Lazy) : 0 < t.width := by
  induction t <;> grind [width]

@[simp] theorem length_toList (t : Lazy) : t.toList.length = t.width := by
  induction t <;> simp_all [toList]

theorem getElem?_toList (t : Lazy) {i : Nat} (h : i < t.width) :
    t.toList[i]? = some (t.read i) := by
  induction t generalizing i with
  | cell v => simp_all [toList, read]
  | pair p l r ihl ihr =>
    rw [toList, List.getElem?_map, List.getElem?_append, length_toList, read]
    split
    next hi => simp [ihl hi, Int.add_comm]
    next hi =>
      rw [ihr (by grind [width])]
      simp [Int.add_comm]

theorem getElem_toList (t : Lazy) (i : Nat) (h : i < t.toList.length) : t.toList[i] = t.read i := by
  rw [List.getElem_eq_iff]
  apply getElem?_toList
  simpa using h

theorem mem_toList {t : Lazy} {v : Int} : v ∈ t.toList ↔ ∃ i < t.width, t.read i = v := by
  simp [List.mem_iff_getElem, getElem_toList]

theorem same_iff {s t : Lazy} : Same s t ↔ s.toList = t.toList := by
  constructor
  · rintro ⟨hw, hr⟩
    apply List.ext_getElem <;> simp_all [getElem_toList]
  · intro h
    have hw : s.width = t.width := by simpa using congrArg List.length h
    refine ⟨hw, fun i hi => ?_⟩
    have := s.getElem?_toList hi
    rw [h, t.getElem?_toList (by omega)] at this
    simp_all

theorem Same.symm {s t : Lazy} (h : Same s t) : Same t s := by
  rw [same_iff] at *
  exact h.symm

@[simp] theorem width_bump (d : Int) (t : Lazy) : (t.bump d).width = t.width := by
  cases t <;> rfl

theorem read_bump (d : Int) (t : Lazy) (i : Nat) : (t.bump d).read i = t.read i + d := by
  cases t <;> grind [bump, read]

theorem toList_bump (d : Int) (t : Lazy) : (t.bump d).toList = t.toList.map (· + d) := by
  apply List.ext_getElem
  · simp
  · intro i h₁ h₂
    simp [getElem_toList, read_bump]

theorem bump_bump (d e : Int) (t : Lazy) : (t.bump d).bump e = t.bump (d + e) := by
  cases t <;> simp [bump, Int.add_assoc]

theorem total_bump (d : Int) (t : Lazy) : (t.bump d).total = t.total + d * t.width := by
  cases t with
  | cell v => simp [bump, total]
  | pair p l r =>
    simp only [bump, total, width]
    grind

theorem low_bump (d : Int) (t : Lazy) : (t.bump d).low = t.low + d := by
  cases t <;> grind [bump, low]

theorem sum_shifted (p : Int) (xs : List Int) : (xs.map (· + p)).sum = xs.sum + p * xs.length := by
  induction xs with
  | nil => simp
  | cons x xs ih =>
    simp only [List.map_cons, List.sum_cons, List.length_cons, ih]
    grind

theorem sum_toList (t : Lazy) : t.toList.sum = t.total := by
  induction t with
  | cell v => simp [toList, total]
  | pair p l r ihl ihr =>
    rw [toList, sum_shifted]
    simp [total, ihl, ihr]

theorem Same.total_eq {s t : Lazy} (h : Same s t) : s.total = t.total := by
  rw [← sum_toList, same_iff.mp h, sum_toList]

theorem low_le_read (t : Lazy) (i : Nat) : t.low ≤ t.read i := by
  induction t generalizing i with
  | cell v => simp [low, read]
  | pair p l r ihl ihr =>
    have := ihl i
    have := ihr (i - l.width)
    simp only [low, read]
    split <;> omega

theorem argLow_lt (t : Lazy) : t.argLow < t.width := by
  fun_induction argLow t <;> grind [width]

theorem read_argLow (t : Lazy) : t.read t.argLow = t.low := by
  induction t with
  | cell v => rfl
  | pair p l r ihl ihr =>
    have := argLow_lt l
    rw [argLow]
    split <;> grind [read, low]

theorem low_mem (t : Lazy) : t.low ∈ t.toList := by
  rw [mem_toList]
  exact ⟨t.argLow, t.argLow_lt, t.read_argLow⟩

theorem low_le_of_mem {t : Lazy} {v : Int} (h : v ∈ t.toList) : t.low ≤ v := by
  obtain ⟨i, _, rfl⟩ := mem_toList.mp h
  apply low_le_read

theorem Same.low_eq {s t : Lazy} (h : Same s t) : s.low = t.low := by
  rw [same_iff] at h
  apply Int.le_antisymm <;> apply low_le_of_mem
  · simp [h, low_mem]
  · simp [← h, low_mem]

theorem read_sink (t : Lazy) (i : Nat) : t.sink.read i = t.read i := by
  cases t with
  | cell v => rfl
  | pair p l r =>
    simp only [sink, read, width_bump, read_bump]
    split <;> omega

theorem same_sink (t : Lazy) : Same t.sink t := by
  constructor
  · cases t <;> simp [sink]
  · intro i _
    exact read_sink t i

@[simp] theorem width_settle (d : Int) (t : Lazy) : (t.settle d).width = t.width := by
  induction t generalizing d <;> simp [settle, *]

theorem read_settle (d : Int) (t : Lazy) (i : Nat) : (t.settle d).read i = t.read i + d := by
  induction t generalizing d i <;> grind [settle, read, width_settle]

theorem settled_settle (d : Int) (t : Lazy) : Settled (t.settle d) := by
  fun_induction settle d t <;> constructor <;> assumption

theorem Settled.settle_zero {t : Lazy} (h : Settled t) : t.settle 0 = t := by
  induction h <;> simp_all [settle]

theorem exists_settled (t : Lazy) : ∃ s, Settled s ∧ Same s t := by
  refine ⟨t.settle 0, settled_settle 0 t, ?_⟩
  simp [Same, read_settle]

@[simp] theorem width_addPrefix (d : Int) (t : Lazy) (n : Nat) :
    (t.addPrefix d n).width = t.width := by
  fun_induction addPrefix d t n <;> simp_all

theorem read_addPrefix (d : Int) (t : Lazy) (n : Nat) {i : Nat} (h : i < t.width) :
    (t.addPrefix d n).read i = t.read i + if i < n then d else 0 := by
  induction t generalizing n i with
  | cell v => grind [addPrefix, read, width]
  | pair p l r ihl ihr =>
    rw [width] at h
    unfold addPrefix
    split
    · simp only [read, width_addPrefix]
      grind
    · simp only [read, width_bump, read_bump]
      grind

theorem addPrefix_zero (d : Int) (t : Lazy) : t.addPrefix d 0 = t := by
  induction t <;> simp_all [addPrefix]

theorem same_addPrefix_all (d : Int) (t : Lazy) : Same (t.addPrefix d t.width) (t.bump d) := by
  refine ⟨by simp, ?_⟩
  intro i hi
  rw [width_addPrefix] at hi
  simp [read_addPrefix, read_bump, hi]

theorem read_addRange (t : Lazy) (d : Int) {a b i : Nat} (hab : a ≤ b) (h : i < t.width) :
    (t.addRange d a b).read i = t.read i + if a ≤ i ∧ i < b then d else 0 := by
  rw [addRange, read_addPrefix _ _ _ (by simpa), read_addPrefix _ _ _ h]
  grind

theorem same_addRange_empty (t : Lazy) (d : Int) (a : Nat) : Same t (t.addRange d a a) := by
  constructor
  · simp [addRange]
  · intro i hi
    rw [read_addRange t d (Nat.le_refl a) hi]
    grind

theorem low_addPrefix_ge {d : Int} (hd : 0 ≤ d) (t : Lazy) (n : Nat) :
    t.low ≤ (t.addPrefix d n).low := by
  fun_induction addPrefix d t n <;> grind [low, low_bump]

@[simp] theorem width_write (t : Lazy) (i : Nat) (v : Int) : (t.write i v).width = t.width := by
  fun_induction write t i v <;> simp [*]

theorem read_write_self (t : Lazy) (i : Nat) (v : Int) : (t.write i v).read i = v := by
  fun_induction write t i v <;> grind [read, width_write]

theorem total_write (t : Lazy) (i : Nat) (v : Int) :
    (t.write i v).total = t.total - t.read i + v := by
  induction t generalizing i v with
  | cell w => simp [write, total, read]
  | pair p l r ihl ihr =>
    rw [write, read]
    split <;> simp only [total, width_write, ihl, ihr] <;> omega

theorem write_read (t : Lazy) (i : Nat) : t.write i (t.read i) = t := by
  fun_induction read t i <;> grind [write]

theorem low_write_le (t : Lazy) (i : Nat) (v : Int) : (t.write i v).low ≤ v := by
  have := low_le_read (t.write i v) i
  rwa [read_write_self] at this

@[simp] theorem width_negate (t : Lazy) : t.negate.width = t.width := by
  induction t <;> simp [negate, *]

theorem read_negate (t : Lazy) (i : Nat) : t.negate.read i = -t.read i := by
  induction t generalizing i with
  | cell v => rfl
  | pair p l r ihl ihr =>
    simp only [negate, read, width_negate, ihl, ihr]
    split <;> omega

theorem read_le_neg_low (t : Lazy) (i : Nat) : t.read i ≤ -t.negate.low := by
  have := low_le_read t.negate i
  rw [read_negate] at this
  omega

theorem width_zeros (k : Nat) : (zeros k).width = 2 ^ k := by
  induction k <;> grind [zeros, width]

theorem read_zeros (k i : Nat) : (zeros k).read i = 0 := by
  induction k generalizing i <;> simp [zeros, read, *]

theorem low_zeros (k : Nat) : (zeros k).low = 0 := by
  rw [← read_argLow]
  apply read_zeros

end Lazy
