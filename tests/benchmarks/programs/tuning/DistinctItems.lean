/-! Removing duplicates, and finite sets as lists that carry a proof of distinctness. -/

variable {α : Type} [DecidableEq α]

def adjoin (a : α) (l : List α) : List α := if a ∈ l then l else a :: l

def uniq : List α → List α
  | [] => []
  | a :: l => adjoin a (uniq l)

def without (l : List α) (a : α) : List α :=
  match l with
  | [] => []
  | b :: t => if b = a then without t a else b :: without t a

@[simp] theorem mem_adjoin {a x : α} {l : List α} : x ∈ adjoin a l ↔ x = a ∨ x ∈ l := by
  grind [adjoin]

theorem nodup_adjoin (a : α) {l : List α} (h : l.Nodup) : (adjoin a l).Nodup := by
  unfold adjoin
  split <;> simp [*]

@[simp] theorem mem_uniq {x : α} {l : List α} : x ∈ uniq l ↔ x ∈ l := by
  induction l <;> simp [uniq, *]

theorem nodup_uniq (l : List α) : (uniq l).Nodup := by
  induction l with
  | nil => simp [uniq]
  | cons a l ih => exact nodup_adjoin a ih

theorem uniq_of_nodup {l : List α} (h : l.Nodup) : uniq l = l := by
  induction l <;> simp_all [uniq, adjoin]

theorem uniq_uniq (l : List α) : uniq (uniq l) = uniq l := by
  exact uniq_of_nodup (nodup_uniq l)

theorem length_uniq (l : List α) : (uniq l).length ≤ l.length := by
  induction l <;> grind [uniq, adjoin]

theorem uniq_absorb (l m : List α) (h : ∀ x ∈ l, x ∈ m) : uniq (l ++ m) = uniq m := by
  induction l <;> simp_all [uniq, adjoin]

theorem uniq_double (l : List α) : uniq (l ++ l) = uniq l := by
  apply uniq_absorb
  simp

theorem without_eq_filter (l : List α) (a : α) : without l a = l.filter (· ≠ a) := by
  fun_induction without l a <;> simp_all

theorem mem_without {l : List α} {a x : α} : x ∈ without l a ↔ x ∈ l ∧ x ≠ a := by
  simp [without_eq_filter]

theorem without_absent {l : List α} {a : α} (h : a ∉ l) : without l a = l := by
  induction l <;> grind [without]

theorem nodup_without {l : List α} (a : α) (h : l.Nodup) : (without l a).Nodup := by
  induction l <;> grind [without, mem_without]

theorem length_without {l : List α} {a : α} (h : l.Nodup) (ha : a ∈ l) : (without l a).length + 1 = l.length := by
  induction l <;> grind [without, without_absent]

structure Club (α : Type) where
  roster : List α
  distinct : roster.Nodup

def Club.join (c : Club α) (a : α) : Club α := ⟨adjoin a c.roster, nodup_adjoin a c.distinct⟩
def Club.leave (c : Club α) (a : α) : Club α := ⟨without c.roster a, nodup_without a c.distinct⟩
def Club.has (c : Club α) (a : α) : Bool := a ∈ c.roster
def Club.count (c : Club α) : Nat := c.roster.length

theorem Club.has_join (c : Club α) (a : α) : (c.join a).has a = true := by
  simp [has, join]

theorem Club.has_leave (c : Club α) (a b : α) : (c.leave a).has b = (c.has b && b != a) := by
  grind [has, leave, mem_without]

theorem Club.join_member (c : Club α) (a : α) (h : c.has a = true) : c.join a = c := by
  simp only [has, decide_eq_true_eq] at h
  simp [join, adjoin, h]

theorem Club.join_join (c : Club α) (a : α) : (c.join a).join a = c.join a := by
  rw [join_member _ _ (has_join c a)]

theorem Club.leave_join (c : Club α) (a : α) (h : c.has a = false) : (c.join a).leave a = c := by
  have hn : a ∉ c.roster := by simpa [has] using h
  simp [join, leave, adjoin, hn, without, without_absent]

theorem Club.count_leave (c : Club α) (a : α) (h : c.has a = true) : (c.leave a).count + 1 = c.count := by
  apply length_without c.distinct
  simpa [has] using h

theorem Club.exists_of_list (l : List α) : ∃ c : Club α, ∀ x, c.has x = true ↔ x ∈ l := by
  refine ⟨⟨uniq l, nodup_uniq l⟩, ?_⟩
  simp [has]
