/-! Horn rules over facts: provability, models, forward chaining and bounded backward search. -/

structure Rule (α : Type) where
  needs : List α
  gives : α

inductive Follows {α : Type} (rs : List (Rule α)) (fs : List α) : α → Prop where
  | given {a} : a ∈ fs → Follows rs fs a
  | fire (r : Rule α) : r ∈ rs → (∀ b ∈ r.needs, Follows rs fs b) → Follows rs fs r.gives

section

variable {α β : Type} {rs rs' : List (Rule α)} {fs gs : List α} {a b c : α}

def Respects (rs : List (Rule α)) (p : α → Prop) : Prop :=
  ∀ r ∈ rs, (∀ b ∈ r.needs, p b) → p r.gives

def Rule.rename (f : α → β) (r : Rule α) : Rule β := ⟨r.needs.map f, f r.gives⟩

def successors (n : Nat) : List (Rule Nat) := (List.range n).map fun i => ⟨[i], i + 1⟩

theorem follows_axiom (h : ⟨[], a⟩ ∈ rs) : Follows rs fs a := by
  apply Follows.fire ⟨[], a⟩ h
  simp

theorem follows_unary (h : ⟨[a], b⟩ ∈ rs) (ha : Follows rs fs a) : Follows rs fs b := by
  apply Follows.fire ⟨[a], b⟩ h
  simpa using ha

theorem follows_binary (h : ⟨[a, b], c⟩ ∈ rs) (ha : Follows rs fs a) (hb : Follows rs fs b) :
    Follows rs fs c := by
  refine Follows.fire ⟨[a, b], c⟩ h ?_
  simp [ha, hb]

theorem follows_unfold : Follows rs fs a ↔
    a ∈ fs ∨ ∃ r ∈ rs, r.gives = a ∧ ∀ b ∈ r.needs, Follows rs fs b := by
  constructor
  · intro h
    cases h with
    | given h => exact .inl h
    | fire r hr hn => exact .inr ⟨r, hr, rfl, hn⟩
  · rintro (h | ⟨r, hr, rfl, hn⟩)
    · exact .given h
    · exact .fire r hr hn

theorem follows_no_rules : Follows [] fs a ↔ a ∈ fs := by
  rw [follows_unfold]
  simp

theorem follows_origin (h : Follows rs fs a) : a ∈ fs ++ rs.map Rule.gives := by
  cases h <;> grind

theorem follows_cut (h : Follows rs gs a) (hg : ∀ b ∈ gs, Follows rs fs b) : Follows rs fs a := by
  induction h with
  | given h => exact hg _ h
  | fire r hr _ ih => exact .fire r hr ih

theorem follows_more_facts (h : Follows rs fs a) (hs : fs ⊆ gs) : Follows rs gs a := by
  apply follows_cut h
  intro b hb
  exact .given (hs hb)

theorem follows_more_rules (h : Follows rs fs a) (hs : rs ⊆ rs') : Follows rs' fs a := by
  induction h with
  | given h => exact .given h
  | fire r hr _ ih => exact .fire r (hs hr) ih

theorem redundant_fact (h : Follows rs fs a) : Follows rs (a :: fs) b ↔ Follows rs fs b := by
  constructor <;> intro hb
  · apply follows_cut hb
    grind [Follows.given]
  · apply follows_more_facts hb
    simp

theorem redundant_rule {r : Rule α} (hr : Follows rs r.needs r.gives)
    (h : Follows (r :: rs) fs a) : Follows rs fs a := by
  induction h with
  | given h => exact .given h
  | fire q hq _ ih =>
    rcases List.mem_cons.mp hq with rfl | hq
    · exact follows_cut hr ih
    · exact .fire q hq ih

theorem fact_as_rule (h : Follows rs (a :: fs) b) : Follows (⟨[], a⟩ :: rs) fs b := by
  apply follows_cut (follows_more_rules h (List.subset_cons_self _ _))
  intro c hc
  rcases List.mem_cons.mp hc with rfl | hc
  · apply follows_axiom
    simp
  · exact .given hc

theorem respects_nil (p : α → Prop) : Respects [] p := by
  simp [Respects]

theorem respects_append {p : α → Prop} :
    Respects (rs ++ rs') p ↔ Respects rs p ∧ Respects rs' p := by
  simp only [Respects, List.forall_mem_append]

theorem respects_inter {p q : α → Prop} (hp : Respects rs p) (hq : Respects rs q) :
    Respects rs fun a => p a ∧ q a := by
  intro r hr hn
  constructor
  · exact hp r hr fun b hb => (hn b hb).1
  · exact hq r hr fun b hb => (hn b hb).2

theorem respects_follows : Respects rs (Follows rs fs) := by
  intro r hr hn
  exact .fire r hr hn

theorem follows_least {p : α → Prop} (hp : Respects rs p) (hf : ∀ a ∈ fs, p a)
    (h : Follows rs fs a) : p a := by
  induction h with
  | given h => exact hf _ h
  | fire r hr _ ih => exact hp r hr ih

theorem follows_iff_models :
    Follows rs fs a ↔ ∀ p, Respects rs p → (∀ b ∈ fs, p b) → p a := by
  constructor
  · intro h p hp hf
    exact follows_least hp hf h
  · intro h
    apply h _ respects_follows
    intro b hb
    exact .given hb

theorem nothing_from_nothing (hn : ∀ r ∈ rs, r.needs ≠ []) : ¬ Follows rs [] a := by
  intro h
  induction h with
  | given h => simp at h
  | fire r hr _ ih =>
    obtain ⟨b, hb⟩ := List.exists_mem_of_ne_nil _ (hn r hr)
    exact ih b hb

theorem rename_id (r : Rule α) : r.rename id = r := by
  simp [Rule.rename]

theorem follows_rename (f : α → β) (h : Follows rs fs a) :
    Follows (rs.map (Rule.rename f)) (fs.map f) (f a) := by
  induction h with
  | given h => exact .given (List.mem_map_of_mem h)
  | fire r hr _ ih =>
    apply Follows.fire (r.rename f) (List.mem_map_of_mem hr)
    simpa [Rule.rename] using ih

theorem mem_successors {n : Nat} {r : Rule Nat} :
    r ∈ successors n ↔ ∃ i, i < n ∧ ⟨[i], i + 1⟩ = r := by
  simp [successors]

theorem successors_reach {n k : Nat} (h : k ≤ n) : Follows (successors n) [0] k := by
  induction k with
  | zero => exact .given (by simp)
  | succ k ih =>
    refine follows_unary ?_ (ih (by omega))
    exact mem_successors.mpr ⟨k, h, rfl⟩

theorem successors_bound {n k : Nat} (h : Follows (successors n) [0] k) : k ≤ n := by
  cases h with
  | given h => simp_all
  | fire r hr _ =>
    obtain ⟨i, hi, rfl⟩ := mem_successors.mp hr
    exact hi

variable [DecidableEq α]

def Rule.ready (r : Rule α) (fs : List α) : Bool := r.needs.all (· ∈ fs)

def sweep (rs : List (Rule α)) (fs : List α) : List α :=
  fs ++ (rs.filter (·.ready fs)).map Rule.gives

def rounds (rs : List (Rule α)) (fs : List α) : Nat → List α
  | 0 => fs
  | n + 1 => sweep rs (rounds rs fs n)

def search (rs : List (Rule α)) (fs : List α) : Nat → α → Bool
  | 0, a => a ∈ fs
  | n + 1, a => search rs fs n a || rs.any fun r => r.gives = a && r.needs.all (search rs fs n)

theorem ready_iff {r : Rule α} : r.ready fs ↔ ∀ b ∈ r.needs, b ∈ fs := by
  simp [Rule.ready]

theorem ready_mono {r : Rule α} (h : r.ready fs) (hs : fs ⊆ gs) : r.ready gs := by
  rw [ready_iff] at h ⊢
  intro b hb
  exact hs (h b hb)

theorem mem_sweep : a ∈ sweep rs fs ↔ a ∈ fs ∨ ∃ r ∈ rs, r.ready fs ∧ r.gives = a := by
  simp [sweep, and_assoc]

theorem sweep_nil : sweep [] fs = fs := by
  simp [sweep]

theorem subset_sweep : fs ⊆ sweep rs fs := by
  simp [sweep]

theorem sweep_mono (hs : fs ⊆ gs) : sweep rs fs ⊆ sweep rs gs := by
  intro a ha
  rw [mem_sweep] at ha ⊢
  rcases ha with h | ⟨r, hr, hn, he⟩
  · exact .inl (hs h)
  · exact .inr ⟨r, hr, ready_mono hn hs, he⟩

theorem length_sweep : (sweep rs fs).length ≤ fs.length + rs.length := by
  simp [sweep, List.length_filter_le]

theorem sweep_sound (h : a ∈ sweep rs fs) : Follows rs fs a := by
  rcases mem_sweep.mp h with h | ⟨r, hr, hn, rfl⟩
  · exact .given h
  · apply Follows.fire r hr
    intro b hb
    exact .given (ready_iff.mp hn b hb)

theorem rounds_sound {n : Nat} (h : a ∈ rounds rs fs n) : Follows rs fs a := by
  induction n generalizing a with
  | zero => exact .given h
  | succ n ih =>
    apply follows_cut (sweep_sound h)
    intro b hb
    exact ih hb

theorem rounds_add (m n : Nat) : rounds rs fs (m + n) = rounds rs (rounds rs fs m) n := by
  induction n <;> simp_all [rounds, ← Nat.add_assoc]

theorem rounds_prefix (n : Nat) : fs <+: rounds rs fs n := by
  induction n with
  | zero => simp [rounds]
  | succ n ih =>
    apply ih.trans
    simp [rounds, sweep]

theorem rounds_mono {m n : Nat} (h : m ≤ n) : rounds rs fs m ⊆ rounds rs fs n := by
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le h
  rw [rounds_add]
  exact (rounds_prefix d).subset

theorem length_rounds (n : Nat) : (rounds rs fs n).length ≤ fs.length + n * rs.length := by
  induction n with
  | zero => simp [rounds]
  | succ n ih =>
    have := length_sweep (rs := rs) (fs := rounds rs fs n)
    rw [rounds, Nat.succ_mul]
    omega

theorem common_round (h : ∀ b ∈ gs, ∃ n, b ∈ rounds rs fs n) :
    ∃ n, ∀ b ∈ gs, b ∈ rounds rs fs n := by
  induction gs with
  | nil => simp
  | cons g gs ih =>
    rw [List.forall_mem_cons] at h
    obtain ⟨m, hm⟩ := h.1
    obtain ⟨n, hn⟩ := ih h.2
    refine ⟨max m n, List.forall_mem_cons.mpr ⟨?_, ?_⟩⟩
    · exact rounds_mono (by omega) hm
    · intro b hb
      exact rounds_mono (by omega) (hn b hb)

theorem rounds_complete (h : Follows rs fs a) : ∃ n, a ∈ rounds rs fs n := by
  induction h with
  | given h => exact ⟨0, h⟩
  | fire r hr _ ih =>
    obtain ⟨n, hn⟩ := common_round ih
    refine ⟨n + 1, ?_⟩
    rw [rounds, mem_sweep]
    exact .inr ⟨r, hr, ready_iff.mpr hn, rfl⟩

theorem saturated_respects (h : sweep rs fs ⊆ fs) : Respects rs (· ∈ fs) := by
  intro r hr hn
  apply h
  rw [mem_sweep]
  right
  exact ⟨r, hr, ready_iff.mpr hn, rfl⟩

theorem saturated_decides {n : Nat} (h : sweep rs (rounds rs fs n) ⊆ rounds rs fs n) :
    Follows rs fs a ↔ a ∈ rounds rs fs n := by
  refine ⟨follows_least (saturated_respects h) ?_, rounds_sound⟩
  intro b hb
  exact (rounds_prefix n).subset hb

theorem search_given (h : a ∈ fs) (n : Nat) : search rs fs n a := by
  induction n <;> simp_all [search]

theorem search_iff_rounds (n : Nat) : search rs fs n a ↔ a ∈ rounds rs fs n := by
  induction n generalizing a with
  | zero => simp [search, rounds]
  | succ n ih =>
    simp [search, rounds, mem_sweep, ready_iff, ih]
    grind

theorem search_sound {n : Nat} (h : search rs fs n a) : Follows rs fs a := by
  rw [search_iff_rounds] at h
  exact rounds_sound h

theorem search_complete (h : Follows rs fs a) : ∃ n, search rs fs n a := by
  simpa only [search_iff_rounds] using rounds_complete h

theorem search_more_fuel {m n : Nat} (hm : m ≤ n) (h : search rs fs m a) : search rs fs n a := by
  induction hm with
  | refl => exact h
  | step _ ih => simp [search, ih]

theorem search_fails (h : ¬ Follows rs fs a) (n : Nat) : search rs fs n a = false := by
  rw [Bool.eq_false_iff]
  intro hs
  exact h (search_sound hs)

end
