/-! Multisets as strictly ascending chains of counted keys under a lawful comparison. -/

open Std

inductive Tally (α : Type) where
  | nil
  | link (key : α) (n : Nat) (next : Tally α)

namespace Tally

variable {α : Type}

def expand : Tally α → List α
  | nil => []
  | link k n t => List.replicate n k ++ t.expand

def support : Tally α → List α
  | nil => []
  | link k _ t => k :: t.support

def mass : Tally α → Nat
  | nil => 0
  | link _ n t => n + t.mass

def peak : Tally α → Nat
  | nil => 0
  | link _ n t => max n t.peak

def Positive : Tally α → Prop
  | nil => True
  | link _ n t => 0 < n ∧ t.Positive

def scale (c : Nat) : Tally α → Tally α
  | nil => nil
  | link k n t => link k (c * n) (t.scale c)

def decay (d : Nat) : Tally α → Tally α
  | nil => nil
  | link k n t => if n ≤ d then t.decay d else link k (n - d) (t.decay d)

def select : Tally α → Nat → Option α
  | nil, _ => none
  | link k n t, i => if i < n then some k else t.select (i - n)

theorem length_expand (t : Tally α) : t.expand.length = t.mass := by
  induction t <;> simp [expand, mass, *]

theorem expand_subset (t : Tally α) : t.expand ⊆ t.support := by
  intro a ha
  induction t <;> grind [expand, support]

theorem mem_expand {t : Tally α} (h : t.Positive) {a : α} : a ∈ t.expand ↔ a ∈ t.support := by
  refine ⟨fun ha => t.expand_subset ha, fun ha => ?_⟩
  induction t <;> grind [expand, support, Positive]

theorem length_support_le {t : Tally α} (h : t.Positive) : t.support.length ≤ t.mass := by
  fun_induction mass t <;> grind [support, Positive]

theorem eq_nil_of_mass {t : Tally α} (h : t.Positive) (hm : t.mass = 0) : t = nil := by
  cases t with
  | nil => rfl
  | link k n t =>
    have := h.1
    rw [mass] at hm
    omega

theorem peak_le_mass (t : Tally α) : t.peak ≤ t.mass := by
  induction t <;> grind [peak, mass]

theorem mass_le_mul {t : Tally α} {b : Nat} (h : t.peak ≤ b) : t.mass ≤ t.support.length * b := by
  induction t with
  | nil => simp [mass]
  | link k n t ih =>
    rw [peak] at h
    specialize ih (by omega)
    simp only [mass, support, List.length_cons, Nat.succ_mul]
    omega

theorem crowded {t : Tally α} {b : Nat} (h : t.support.length * b < t.mass) : b < t.peak := by
  apply Nat.lt_of_not_le
  intro hb
  have := mass_le_mul hb
  omega

theorem select_eq (t : Tally α) (i : Nat) : t.select i = t.expand[i]? := by
  fun_induction select t i <;> grind [expand]

theorem select_some {t : Tally α} {i : Nat} (h : i < t.mass) :
    ∃ a ∈ t.support, t.select i = some a := by
  rw [← length_expand] at h
  refine ⟨t.expand[i], ?_, ?_⟩
  · exact t.expand_subset (List.getElem_mem h)
  · simp [select_eq]

theorem mass_scale (c : Nat) (t : Tally α) : (t.scale c).mass = c * t.mass := by
  induction t <;> simp_all [scale, mass, Nat.mul_add]

theorem support_scale (c : Nat) (t : Tally α) : (t.scale c).support = t.support := by
  induction t <;> simp [scale, support, *]

theorem positive_scale {c : Nat} {t : Tally α} (hc : 0 < c) (h : t.Positive) :
    (t.scale c).Positive := by
  induction t with
  | nil => trivial
  | link k n t ih =>
    obtain ⟨hn, ht⟩ := h
    exact ⟨Nat.mul_pos hc hn, ih ht⟩

theorem positive_decay (d : Nat) (t : Tally α) : (t.decay d).Positive := by
  fun_induction decay d t <;> grind [Positive]

theorem support_decay (d : Nat) (t : Tally α) : (t.decay d).support.Sublist t.support := by
  induction t with
  | nil => simp [decay]
  | link k n t ih =>
    rw [decay]
    split
    · exact ih.cons k
    · simpa [support] using ih

theorem peak_decay (d : Nat) (t : Tally α) : (t.decay d).peak = t.peak - d := by
  fun_induction decay d t <;> simp only [peak] <;> omega

theorem decay_decay (d e : Nat) (t : Tally α) : (t.decay d).decay e = t.decay (d + e) := by
  induction t <;> grind [decay]

theorem decay_zero {t : Tally α} : t.decay 0 = t ↔ t.Positive := by
  constructor
  · intro h
    rw [← h]
    apply positive_decay
  · intro h
    induction t <;> grind [decay, Positive]

theorem decay_peak (t : Tally α) : t.decay t.peak = nil := by
  suffices h : ∀ d, t.peak ≤ d → t.decay d = nil from h _ (Nat.le_refl _)
  intro d hd
  induction t <;> grind [decay, peak]

variable [Ord α]

inductive Rising : Tally α → Prop where
  | nil : Rising nil
  | link {k : α} {n : Nat} {t : Tally α} :
    (∀ a ∈ t.support, compare k a = .lt) → Rising t → Rising (link k n t)

def add (a : α) (m : Nat) : Tally α → Tally α
  | nil => link a m nil
  | link k n t =>
    match compare a k with
    | .lt => link a m (link k n t)
    | .eq => link k (n + m) t
    | .gt => link k n (add a m t)

def freq (a : α) : Tally α → Nat
  | nil => 0
  | link k n t => (if compare a k = .eq then n else 0) + freq a t

def quickFreq (a : α) : Tally α → Nat
  | nil => 0
  | link k n t =>
    match compare a k with
    | .lt => 0
    | .eq => n
    | .gt => quickFreq a t

def pour : Tally α → Tally α → Tally α
  | nil, u => u
  | link k n t, u => add k n (pour t u)

def ofList : List α → Tally α
  | [] => nil
  | a :: l => add a 1 (ofList l)

theorem rising_iff {t : Tally α} : Rising t ↔ t.support.Pairwise (compare · · = .lt) := by
  induction t with
  | nil => simp [support, Rising.nil]
  | link k n t ih =>
    rw [support, List.pairwise_cons, ← ih]
    constructor
    · intro h
      cases h
      constructor <;> assumption
    · rintro ⟨hk, ht⟩
      exact .link hk ht

theorem Rising.scale {t : Tally α} (h : Rising t) (c : Nat) : Rising (t.scale c) := by
  rwa [rising_iff, support_scale, ← rising_iff]

theorem Rising.decay {t : Tally α} (h : Rising t) (d : Nat) : Rising (t.decay d) := by
  rw [rising_iff] at *
  exact h.sublist (support_decay d t)

theorem Rising.nodup [ReflOrd α] {t : Tally α} (h : Rising t) : t.support.Nodup := by
  apply (rising_iff.mp h).imp
  rintro a b hab rfl
  simp at hab

theorem mass_add (a : α) (m : Nat) (t : Tally α) : (add a m t).mass = t.mass + m := by
  fun_induction add a m t <;> simp only [mass] <;> omega

theorem peak_add (a : α) (m : Nat) (t : Tally α) : m ≤ (add a m t).peak := by
  fun_induction add a m t <;> grind [peak]

theorem positive_add {a : α} {m : Nat} {t : Tally α} (hm : 0 < m) (h : t.Positive) :
    (add a m t).Positive := by
  induction t with
  | nil => exact ⟨hm, h⟩
  | link k n t ih =>
    unfold add
    split <;> grind [Positive]

theorem of_mem_add {a b : α} {m : Nat} {t : Tally α} (h : b ∈ (add a m t).support) :
    b = a ∨ b ∈ t.support := by
  fun_induction add a m t <;> grind [support]

theorem mem_add_self [LawfulEqOrd α] (a : α) (m : Nat) (t : Tally α) : a ∈ (add a m t).support := by
  fun_induction add a m t <;> simp_all [support]

theorem Rising.add [TransOrd α] {t : Tally α} (h : Rising t) (a : α) (m : Nat) :
    Rising (t.add a m) := by
  induction h with
  | nil => exact .link (by simp [support]) .nil
  | @link k n t hk ht ih =>
    rw [Tally.add]
    split
    next hc =>
      refine .link ?_ (.link hk ht)
      intro b hb
      rcases List.mem_cons.mp hb with rfl | hb
      · exact hc
      · exact TransCmp.lt_trans hc (hk b hb)
    next => exact .link hk ht
    next hc =>
      refine .link (fun b hb => ?_) ih
      obtain rfl | hb := of_mem_add hb
      · exact OrientedCmp.lt_of_gt hc
      · exact hk b hb

theorem freq_add [TransOrd α] (a b : α) (m : Nat) (t : Tally α) :
    freq b (add a m t) = freq b t + if compare b a = .eq then m else 0 := by
  induction t with
  | nil => simp [add, freq]
  | link k n t ih =>
    cases hc : compare a k with
    | lt => grind [add, freq]
    | eq =>
      have : compare b a = compare b k := TransCmp.congr_right hc
      grind [add, freq]
    | gt => grind [add, freq]

theorem freq_add_self [TransOrd α] (a : α) (m : Nat) (t : Tally α) :
    freq a (add a m t) = freq a t + m := by
  simp [freq_add]

theorem freq_congr [TransOrd α] {a b : α} (h : compare a b = .eq) (t : Tally α) :
    freq a t = freq b t := by
  induction t with
  | nil => rfl
  | link k n t ih => rw [freq, freq, ih, TransCmp.congr_left (cmp := compare) h]

theorem freq_le_mass (a : α) (t : Tally α) : freq a t ≤ t.mass := by
  induction t <;> grind [freq, mass]

theorem freq_eq_zero {a : α} {t : Tally α} (h : ∀ b ∈ t.support, compare a b = .lt) :
    freq a t = 0 := by
  induction t <;> simp_all [freq, support]

theorem freq_scale (a : α) (c : Nat) (t : Tally α) : freq a (t.scale c) = c * freq a t := by
  induction t with
  | nil => rfl
  | link k n t ih =>
    simp only [scale, freq, ih, Nat.mul_add]
    split <;> simp

theorem quickFreq_eq [TransOrd α] {t : Tally α} (h : Rising t) (a : α) :
    quickFreq a t = freq a t := by
  induction h with
  | nil => rfl
  | @link k n t hk _ ih =>
    cases hc : compare a k
    · have := freq_eq_zero fun b hb => TransCmp.lt_trans hc (hk b hb)
      simp [quickFreq, freq, hc, this]
    · have := freq_eq_zero fun b hb => TransCmp.lt_of_eq_of_lt hc (hk b hb)
      simp [quickFreq, freq, hc, this]
    · simp [quickFreq, freq, hc, ih]

theorem freq_le_peak [TransOrd α] {t : Tally α} (h : Rising t) (a : α) : freq a t ≤ t.peak := by
  rw [← quickFreq_eq h]
  clear h
  fun_induction quickFreq a t <;> grind [peak]

theorem mass_pour (t u : Tally α) : (pour t u).mass = t.mass + u.mass := by
  induction t <;> grind [pour, mass, mass_add]

theorem freq_pour [TransOrd α] (a : α) (t u : Tally α) :
    freq a (pour t u) = freq a t + freq a u := by
  induction t with
  | nil => simp [pour, freq]
  | link k n t ih =>
    rw [pour, freq_add, ih, freq]
    omega

theorem rising_pour [TransOrd α] (t : Tally α) {u : Tally α} (h : Rising u) :
    Rising (pour t u) := by
  induction t with
  | nil => exact h
  | link k n t ih => exact ih.add k n

theorem pour_nil {t : Tally α} (h : Rising t) : pour t nil = t := by
  induction h with
  | nil => rfl
  | @link k n t hk _ ih =>
    rw [pour, ih]
    cases t <;> simp_all [add, support]

theorem mass_ofList (l : List α) : (ofList l).mass = l.length := by
  induction l <;> simp [ofList, mass, mass_add, *]

theorem rising_ofList [TransOrd α] (l : List α) : Rising (ofList l) := by
  induction l with
  | nil => constructor
  | cons a l ih => apply ih.add

theorem freq_ofList [TransOrd α] (a : α) (l : List α) :
    freq a (ofList l) = l.countP (compare a · = .eq) := by
  induction l <;> simp_all [ofList, freq, freq_add, List.countP_cons]

theorem quickFreq_perm [TransOrd α] {l m : List α} (h : l.Perm m) (a : α) :
    quickFreq a (ofList l) = quickFreq a (ofList m) := by
  simp only [quickFreq_eq (rising_ofList _), freq_ofList]
  exact h.countP_eq _

end Tally
