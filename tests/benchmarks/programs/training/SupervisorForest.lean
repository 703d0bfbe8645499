/-! A staff forest stored in an array, where every supervisor was hired before their reports. -/

structure Staff where
  boss : Array (Option Nat)

namespace Staff

def bossOf (s : Staff) (i : Nat) : Option Nat := s.boss[i]?.join
def hire (s : Staff) (b : Option Nat) : Staff := ⟨s.boss.push b⟩
def detach (s : Staff) (i : Nat) : Staff := ⟨s.boss.setIfInBounds i none⟩

def climb (s : Staff) : Nat → Nat → Option Nat
  | 0, i => some i
  | n + 1, i => (s.bossOf i).bind (s.climb n)

def Senior (s : Staff) : Prop := ∀ ⦃i j⦄, s.bossOf i = some j → j < i

inductive Under (s : Staff) : Nat → Nat → Prop
  | refl (i) : Under s i i
  | step {i j k} : s.bossOf i = some j → Under s j k → Under s i k

def Heads (s : Staff) (i r : Nat) : Prop := s.Under i r ∧ s.bossOf r = none

variable {s t : Staff} {i j k r : Nat}

theorem bossOf_hire (s : Staff) (b i) :
    (s.hire b).bossOf i = if i = s.boss.size then b else s.bossOf i := by
  simp only [bossOf, hire, Array.getElem?_push]
  split <;> simp

theorem bossOf_hire_size (s : Staff) (b) : (s.hire b).bossOf s.boss.size = b := by
  rw [bossOf_hire, if_pos rfl]

theorem bossOf_hire_of_lt (h : i < s.boss.size) (b) : (s.hire b).bossOf i = s.bossOf i := by
  rw [bossOf_hire, if_neg (Nat.ne_of_lt h)]

theorem lt_size_of_bossOf (h : s.bossOf i = some j) : i < s.boss.size := by
  simp only [bossOf, Option.join_eq_some_iff] at h
  grind

theorem bossOf_detach (s : Staff) (i j) :
    (s.detach i).bossOf j = if i = j then none else s.bossOf j := by
  simp only [bossOf, detach, Array.getElem?_setIfInBounds]
  repeat' split
  all_goals rfl

theorem bossOf_detach_self (s : Staff) (i) : (s.detach i).bossOf i = none := by
  simp [bossOf_detach]

theorem bossOf_of_detach (h : (s.detach k).bossOf i = some j) : s.bossOf i = some j := by
  grind [bossOf_detach]

theorem climb_add (s : Staff) (m n i) : s.climb (n + m) i = (s.climb m i).bind (s.climb n) := by
  induction m generalizing i with
  | zero => rfl
  | succ m ih =>
    rw [← Nat.add_assoc, climb, climb]
    cases s.bossOf i <;> simp [ih]

theorem climb_one (s : Staff) (i) : s.climb 1 i = s.bossOf i := by
  cases h : s.bossOf i <;> simp [climb, h]

theorem climb_succ' (s : Staff) (n i) : s.climb (n + 1) i = (s.climb n i).bind s.bossOf := by
  rw [Nat.add_comm, climb_add, funext s.climb_one]

theorem climb_none_of_le {m n} (h : s.climb m i = none) (le : m ≤ n) : s.climb n i = none := by
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le' le
  simp [climb_add, h]

theorem Under.single (h : s.bossOf i = some j) : s.Under i j := by
  exact .step h (.refl j)

theorem Under.trans (h : s.Under i j) (g : s.Under j k) : s.Under i k := by
  induction h with
  | refl => exact g
  | step e _ ih => exact .step e (ih g)

theorem Under.snoc (h : s.Under i j) (e : s.bossOf j = some k) : s.Under i k := by
  exact h.trans (.single e)

theorem Under.eq_of_top (h : s.Under i j) (e : s.bossOf i = none) : i = j := by
  cases h <;> simp_all

theorem Under.next (h : s.Under i k) (ne : i ≠ k) (e : s.bossOf i = some j) : s.Under j k := by
  cases h <;> simp_all

theorem Under.total (h : s.Under i j) (g : s.Under i k) : s.Under j k ∨ s.Under k j := by
  induction h with
  | refl => exact .inl g
  | step e h ih =>
    cases g with
    | refl => exact .inr (.step e h)
    | step e' g => grind

theorem Under.mono (h : s.Under i j) (sub : ∀ a b, s.bossOf a = some b → t.bossOf a = some b) :
    t.Under i j := by
  induction h with
  | refl => constructor
  | step e _ ih => exact .step (sub _ _ e) ih

theorem Under.hire (h : s.Under i j) (b) : (s.hire b).Under i j := by
  refine h.mono fun a c e => ?_
  rwa [bossOf_hire_of_lt (lt_size_of_bossOf e)]

theorem Under.of_detach (h : (s.detach k).Under i j) : s.Under i j := by
  apply h.mono
  intro a b
  exact bossOf_of_detach

theorem Under.exists_climb (h : s.Under i j) : ∃ n, s.climb n i = some j := by
  induction h with
  | refl => exact ⟨0, rfl⟩
  | step e _ ih =>
    obtain ⟨n, hn⟩ := ih
    refine ⟨n + 1, ?_⟩
    simpa [climb, e] using hn

theorem Under.of_climb {n} (h : s.climb n i = some j) : s.Under i j := by
  induction n generalizing i with
  | zero =>
    cases h
    constructor
  | succ n ih =>
    obtain ⟨k, e, hk⟩ := Option.bind_eq_some_iff.mp h
    exact .step e (ih hk)

theorem under_iff_climb : s.Under i j ↔ ∃ n, s.climb n i = some j := by
  exact ⟨Under.exists_climb, fun ⟨_, h⟩ => .of_climb h⟩

theorem Senior.le (w : s.Senior) (h : s.Under i j) : j ≤ i := by
  induction h with
  | refl => omega
  | step e _ ih =>
    have := w e
    omega

theorem Senior.antisymm (w : s.Senior) (h : s.Under i j) (g : s.Under j i) : i = j := by
  exact Nat.le_antisymm (w.le g) (w.le h)

theorem Senior.under_zero (w : s.Senior) (h : s.Under 0 j) : j = 0 := by
  simpa using w.le h

theorem Senior.not_self (w : s.Senior) : s.bossOf i ≠ some i := by
  intro h
  simpa using w h

theorem Senior.no_cycle (w : s.Senior) (e : s.bossOf i = some j) : ¬ s.Under j i := by
  intro h
  obtain rfl := w.antisymm h (.single e)
  exact w.not_self e

theorem Senior.bossOf_zero (w : s.Senior) : s.bossOf 0 = none := by
  cases h : s.bossOf 0 with
  | none => rfl
  | some j => simpa using w h

theorem Senior.boss_lt_size (w : s.Senior) (e : s.bossOf i = some j) : j < s.boss.size := by
  exact Nat.lt_trans (w e) (lt_size_of_bossOf e)

theorem Senior.detach (w : s.Senior) (k) : (s.detach k).Senior := by
  intro i j h
  exact w (bossOf_of_detach h)

theorem Senior.hire (w : s.Senior) {b} (hb : ∀ j, b = some j → j < s.boss.size) :
    (s.hire b).Senior := by
  intro i j h
  rw [bossOf_hire] at h
  split at h
  · grind
  · exact w h

theorem Senior.hire_none (w : s.Senior) : (s.hire none).Senior := by
  apply w.hire
  simp

theorem Senior.hire_some (w : s.Senior) (h : j < s.boss.size) : (s.hire (some j)).Senior := by
  apply w.hire
  simpa using h

theorem Heads.self (e : s.bossOf i = none) : s.Heads i i := by
  exact ⟨.refl i, e⟩

theorem Heads.down (h : s.Heads j r) (g : s.Under i j) : s.Heads i r := by
  obtain ⟨u, e⟩ := h
  exact ⟨g.trans u, e⟩

theorem Heads.up (h : s.Heads i r) (g : s.Under i j) : s.Heads j r := by
  obtain ⟨u, e⟩ := h
  rcases u.total g with v | v
  · obtain rfl := v.eq_of_top e
    exact .self e
  · exact ⟨v, e⟩

theorem Heads.unique (h : s.Heads i r) (g : s.Heads i k) : r = k := by
  exact (g.up h.1).1.eq_of_top h.2

theorem Under.heads_iff (g : s.Under i j) : s.Heads i r ↔ s.Heads j r := by
  exact ⟨fun h => h.up g, fun h => h.down g⟩

theorem heads_boss_iff (e : s.bossOf i = some j) : s.Heads j r ↔ s.Heads i r := by
  rw [(Under.single e).heads_iff]

theorem heads_detach (s : Staff) (i) : (s.detach i).Heads i i := by
  apply Heads.self
  rw [bossOf_detach_self]

theorem heads_hire_none (s : Staff) : (s.hire none).Heads s.boss.size s.boss.size := by
  exact .self (s.bossOf_hire_size none)

theorem Heads.hire (h : s.Heads i r) (lt : r < s.boss.size) (b) : (s.hire b).Heads i r := by
  refine ⟨h.1.hire b, ?_⟩
  rw [bossOf_hire_of_lt lt, h.2]

theorem Senior.exists_heads (w : s.Senior) (i) : ∃ r, s.Heads i r := by
  induction i using Nat.strongRecOn with
  | ind i ih =>
    cases e : s.bossOf i with
    | none => exact ⟨i, .self e⟩
    | some j => simpa only [heads_boss_iff e] using ih j (w e)

theorem Senior.exists_heads_le (w : s.Senior) (i) : ∃ r, r ≤ i ∧ s.Heads i r := by
  obtain ⟨r, h⟩ := w.exists_heads i
  exact ⟨r, w.le h.1, h⟩

end Staff
