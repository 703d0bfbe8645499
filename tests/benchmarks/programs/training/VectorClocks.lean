/-! Vector clocks for a fixed number of replicas. -/

@[ext] structure Clock (n : Nat) where
  ticks : Vector Nat n

namespace Clock

variable {n : Nat}

def get (c : Clock n) (i : Fin n) : Nat := c.ticks[i.val]

def dawn (n : Nat) : Clock n := ⟨Vector.replicate n 0⟩

def tick (c : Clock n) (i : Fin n) : Clock n := ⟨c.ticks.set i (c.get i + 1)⟩

def merge (a b : Clock n) : Clock n := ⟨Vector.zipWith max a.ticks b.ticks⟩

def lag (a b : Clock n) : Clock n := ⟨Vector.ofFn fun i => b.get i - a.get i⟩

def receive (c msg : Clock n) (i : Fin n) : Clock n := (c.merge msg).tick i

def Before (a b : Clock n) : Prop := ∀ i, a.get i ≤ b.get i

def Concurrent (a b : Clock n) : Prop := ¬a.Before b ∧ ¬b.Before a

def replay (c : Clock n) (es : List (Fin n)) : Clock n := es.foldl tick c

def mergeAll : List (Clock n) → Clock n
  | [] => dawn n
  | c :: cs => c.merge (mergeAll cs)

def admit (c : Clock n) : Clock (n + 1) := ⟨c.ticks.push 0⟩

def events (c : Clock n) : Nat := c.ticks.toList.sum

theorem ext_get {a b : Clock n} (h : ∀ i, a.get i = b.get i) : a = b := by
  ext i hi
  exact h ⟨i, hi⟩

@[simp, grind =] theorem get_dawn (i : Fin n) : (dawn n).get i = 0 := by
  simp [get, dawn]

@[grind =] theorem get_tick (c : Clock n) (i j : Fin n) :
    (c.tick i).get j = if i = j then c.get j + 1 else c.get j := by
  simp only [tick, get, Vector.getElem_set, Fin.val_inj]
  split <;> simp_all

@[simp, grind =] theorem get_merge (a b : Clock n) (i : Fin n) :
    (a.merge b).get i = max (a.get i) (b.get i) := by
  simp [get, merge]

@[simp] theorem get_lag (a b : Clock n) (i : Fin n) : (a.lag b).get i = b.get i - a.get i := by
  simp [lag, get]

theorem merge_comm (a b : Clock n) : a.merge b = b.merge a := by
  apply ext_get
  grind

theorem merge_assoc (a b c : Clock n) : (a.merge b).merge c = a.merge (b.merge c) := by
  apply ext_get
  simp

theorem dawn_merge (c : Clock n) : (dawn n).merge c = c := by
  ext i hi
  simp [merge, dawn]

theorem tick_comm (c : Clock n) (i j : Fin n) : (c.tick i).tick j = (c.tick j).tick i := by
  apply ext_get
  intro k
  grind

theorem tick_merge (a b : Clock n) (i : Fin n) :
    (a.merge b).tick i = (a.tick i).merge (b.tick i) := by
  refine ext_get fun k => ?_
  simp only [get_tick, get_merge]
  split <;> omega

theorem tick_cancel {a b : Clock n} {i : Fin n} (h : a.tick i = b.tick i) : a = b := by
  refine ext_get fun k => ?_
  have := congrArg (·.get k) h
  grind

theorem tick_same_replica {c : Clock n} {i j : Fin n} (h : c.tick i = c.tick j) : i = j := by
  have := congrArg (·.get i) h
  grind

theorem Before.trans {a b c : Clock n} (h₁ : a.Before b) (h₂ : b.Before c) : a.Before c := by
  intro i
  exact Nat.le_trans (h₁ i) (h₂ i)

theorem Before.antisymm {a b : Clock n} (h₁ : a.Before b) (h₂ : b.Before a) : a = b := by
  apply ext_get
  intro i
  exact Nat.le_antisymm (h₁ i) (h₂ i)

theorem before_tick (c : Clock n) (i : Fin n) : c.Before (c.tick i) := by
  grind [Before]

theorem not_tick_before (c : Clock n) (i : Fin n) : ¬(c.tick i).Before c := by
  intro h
  specialize h i
  grind

theorem merge_before_iff {a b c : Clock n} : (a.merge b).Before c ↔ a.Before c ∧ b.Before c := by
  simp [Before, Nat.max_le, forall_and]

theorem before_iff_merge {a b : Clock n} : a.Before b ↔ a.merge b = b := by
  constructor
  · intro h
    refine ext_get fun i => ?_
    simpa using Nat.max_eq_right (h i)
  · intro h i
    rw [← h, get_merge]
    omega

theorem lag_eq_dawn_iff {a b : Clock n} : a.lag b = dawn n ↔ b.Before a := by
  constructor
  · intro h i
    have := congrArg (·.get i) h
    simp at this
    omega
  · intro h
    refine ext_get fun i => ?_
    simpa [Nat.sub_eq_zero_iff_le] using h i

theorem message_before_receive (c msg : Clock n) (i : Fin n) : msg.Before (c.receive msg i) := by
  grind [Before, receive]

theorem receive_stale {c msg : Clock n} (h : msg.Before c) (i : Fin n) :
    c.receive msg i = c.tick i := by
  rw [receive, merge_comm, before_iff_merge.mp h]

theorem receive_mono {a b : Clock n} (h : a.Before b) (msg : Clock n) (i : Fin n) :
    (a.receive msg i).Before (b.receive msg i) := by
  intro k
  have := h k
  grind [receive]

theorem concurrent_iff {a b : Clock n} :
    a.Concurrent b ↔ (∃ i, b.get i < a.get i) ∧ ∃ j, a.get j < b.get j := by
  simp [Concurrent, Before]

theorem concurrent_ticks (c : Clock n) {i j : Fin n} (h : i ≠ j) :
    (c.tick i).Concurrent (c.tick j) := by
  rw [concurrent_iff]
  refine ⟨⟨i, ?_⟩, ⟨j, ?_⟩⟩ <;> grind

theorem Concurrent.two_le {a b : Clock n} (h : a.Concurrent b) : 2 ≤ n := by
  obtain ⟨⟨i, hi⟩, j, hj⟩ := concurrent_iff.mp h
  have : i ≠ j := by grind
  omega

theorem get_replay (c : Clock n) (es : List (Fin n)) (i : Fin n) :
    (c.replay es).get i = c.get i + es.count i := by
  unfold replay
  induction es generalizing c with
  | nil => rfl
  | cons e es ih =>
    rw [List.foldl_cons, ih]
    grind

theorem before_replay (c : Clock n) (es : List (Fin n)) : c.Before (c.replay es) := by
  simp [Before, get_replay]

theorem replay_eq_iff (c : Clock n) (es fs : List (Fin n)) :
    c.replay es = c.replay fs ↔ es.Perm fs := by
  rw [List.perm_iff_count]
  constructor
  · intro h i
    simpa [get_replay] using congrArg (·.get i) h
  · intro h
    apply ext_get
    simp [get_replay, h]

theorem replay_sublist (c : Clock n) {es fs : List (Fin n)} (h : es.Sublist fs) :
    (c.replay es).Before (c.replay fs) := by
  intro i
  have := h.count_le i
  simp only [get_replay]
  omega

theorem lag_replay (c : Clock n) (es : List (Fin n)) :
    c.lag (c.replay es) = (dawn n).replay es := by
  apply ext_get
  simp [get_replay]

theorem mergeAll_before_iff {cs : List (Clock n)} {b : Clock n} :
    (mergeAll cs).Before b ↔ ∀ c ∈ cs, c.Before b := by
  induction cs with
  | nil => simp [mergeAll, Before]
  | cons c cs ih => simp [mergeAll, merge_before_iff, ih]

theorem before_mergeAll {cs : List (Clock n)} {c : Clock n} (h : c ∈ cs) :
    c.Before (mergeAll cs) := by
  have hr : (mergeAll cs).Before (mergeAll cs) := by simp [Before]
  exact mergeAll_before_iff.mp hr c h

theorem mergeAll_subset {cs ds : List (Clock n)} (h : cs ⊆ ds) :
    (mergeAll cs).Before (mergeAll ds) := by
  rw [mergeAll_before_iff]
  intro c hc
  exact before_mergeAll (h hc)

theorem mergeAll_reverse (cs : List (Clock n)) : mergeAll cs.reverse = mergeAll cs := by
  apply Before.antisymm <;> apply mergeAll_subset <;> simp

theorem mergeAll_append (cs ds : List (Clock n)) :
    mergeAll (cs ++ ds) = (mergeAll cs).merge (mergeAll ds) := by
  induction cs <;> simp_all [mergeAll, dawn_merge, merge_assoc]

theorem mergeAll_witness {cs : List (Clock n)} {i : Fin n} (h : 0 < (mergeAll cs).get i) :
    ∃ c ∈ cs, c.get i = (mergeAll cs).get i := by
  induction cs with
  | nil => simp [mergeAll] at h
  | cons c cs ih =>
    simp only [mergeAll, get_merge] at h ⊢
    by_cases hc : (mergeAll cs).get i ≤ c.get i
    · exact ⟨c, by simp, by omega⟩
    · obtain ⟨d, hd, he⟩ := ih (by omega)
      exact ⟨d, by simp [hd], by omega⟩

theorem get_admit_last (c : Clock n) : c.admit.get (Fin.last n) = 0 := by
  simp [admit, get]

theorem get_admit_castSucc (c : Clock n) (i : Fin n) : c.admit.get i.castSucc = c.get i := by
  simp [admit, get]

theorem admit_merge (a b : Clock n) : (a.merge b).admit = a.admit.merge b.admit := by
  refine ext_get fun i => ?_
  cases i using Fin.lastCases <;> simp [get_admit_last, get_admit_castSucc]

theorem admit_tick (c : Clock n) (i : Fin n) : (c.tick i).admit = c.admit.tick i.castSucc := by
  ext k hk
  simp only [admit, tick, get, Fin.val_castSucc]
  grind

theorem admit_before_iff {a b : Clock n} : a.admit.Before b.admit ↔ a.Before b := by
  constructor
  · intro h i
    simpa [get_admit_castSucc] using h i.castSucc
  · intro h i
    cases i using Fin.lastCases with
    | last => simp [get_admit_last]
    | cast j => simpa [get_admit_castSucc] using h j

theorem events_admit (c : Clock n) : c.admit.events = c.events := by
  rcases c with ⟨⟨xs, rfl⟩⟩
  simp [events, admit]

theorem sum_bump (l : List Nat) (i : Nat) (h : i < l.length) :
    (l.set i (l[i] + 1)).sum = l.sum + 1 := by
  induction l generalizing i with
  | nil => simp at h
  | cons x l ih => cases i <;> grind

theorem events_tick (c : Clock n) (i : Fin n) : (c.tick i).events = c.events + 1 := by
  rcases c with ⟨⟨⟨l⟩, rfl⟩⟩
  simpa [events, tick, get] using sum_bump l i i.isLt

theorem events_replay (c : Clock n) (es : List (Fin n)) :
    (c.replay es).events = c.events + es.length := by
  induction es generalizing c <;> grind [replay, events_tick]

end Clock
