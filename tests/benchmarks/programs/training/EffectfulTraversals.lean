/-! List traversals in any lawful monad, and the pure functions that they compute. -/

namespace Effectful

variable {m : Type → Type} [Monad m] {α β γ σ : Type}

def tallyM (p : α → m Bool) : List α → m Nat
  | [] => pure 0
  | a :: l => do
    let b ← p a
    let k ← tallyM p l
    pure (if b then k + 1 else k)

def skipM (p : α → m Bool) : List α → m (List α)
  | [] => pure []
  | a :: l => do if ← p a then skipM p l else pure (a :: l)

def threadM (f : σ → α → m (σ × β)) (s : σ) : List α → m (σ × List β)
  | [] => pure (s, [])
  | a :: l => do
    let r ← f s a
    let t ← threadM f r.1 l
    pure (t.1, r.2 :: t.2)

def thread (f : σ → α → σ × β) (s : σ) : List α → σ × List β
  | [] => (s, [])
  | a :: l => ((thread f (f s a).1 l).1, (f s a).2 :: (thread f (f s a).1 l).2)

def againM (f : α → m α) : Nat → α → m α
  | 0, a => pure a
  | k + 1, a => f a >>= againM f k

def again (f : α → α) : Nat → α → α
  | 0, a => a
  | k + 1, a => again f k (f a)

def pipelineM : List (α → m α) → α → m α
  | [], a => pure a
  | f :: fs, a => f a >>= fun b => pipelineM fs b

def weighM (w : α → m Nat) (l : List α) (init : Nat) : m Nat :=
  l.foldlM (fun s a => (s + ·) <$> w a) init

@[simp] theorem tallyM_nil (p : α → m Bool) : tallyM p [] = pure 0 := by
  rfl

@[simp] theorem againM_zero (f : α → m α) : againM f 0 = pure := by
  funext a
  rfl

theorem tallyM_map (p : β → m Bool) (f : α → β) (l : List α) :
    tallyM p (l.map f) = tallyM (fun a => p (f a)) l := by
  induction l <;> simp_all [tallyM]

theorem tallyM_congr {p q : α → m Bool} {l : List α} (h : ∀ a ∈ l, p a = q a) :
    tallyM p l = tallyM q l := by
  induction l with
  | nil => rfl
  | cons a l ih =>
    rw [List.forall_mem_cons] at h
    simp [tallyM, h.1, ih h.2]

theorem threadM_map (f : σ → β → m (σ × γ)) (g : α → β) (s : σ) (l : List α) :
    threadM f s (l.map g) = threadM (fun s a => f s (g a)) s l := by
  induction l generalizing s <;> simp_all [threadM]

theorem length_thread (f : σ → α → σ × β) (s : σ) (l : List α) :
    (thread f s l).2.length = l.length := by
  fun_induction thread f s l <;> simp_all

theorem fst_thread (f : σ → α → σ × β) (s : σ) (l : List α) :
    (thread f s l).1 = l.foldl (fun s a => (f s a).1) s := by
  induction l generalizing s with
  | nil => rfl
  | cons a l ih => simp [thread, ih]

theorem again_succ (f : α → α) (k : Nat) (a : α) : again f (k + 1) a = f (again f k a) := by
  induction k generalizing a with
  | zero => rfl
  | succ k ih =>
    rw [again, ih]
    rfl

theorem pipelineM_eq_foldlM (fs : List (α → m α)) (a : α) :
    pipelineM fs a = fs.foldlM (fun a f => f a) a := by
  induction fs generalizing a <;> simp_all [pipelineM]

variable [LawfulMonad m]

theorem tallyM_pure (p : α → Bool) (l : List α) :
    tallyM (m := m) (fun a => pure (p a)) l = pure (l.countP p) := by
  induction l with
  | nil => rfl
  | cons a l ih => cases h : p a <;> simp [tallyM, ih, h]

theorem run_tallyM (p : α → Id Bool) (l : List α) :
    (tallyM p l).run = l.countP fun a => (p a).run := by
  induction l with
  | nil => rfl
  | cons a l ih => cases h : (p a).run <;> simp [tallyM, ih, h]

theorem tallyM_eq_mapM (p : α → m Bool) (l : List α) :
    tallyM p l = List.count true <$> l.mapM p := by
  induction l with
  | nil => simp
  | cons a l ih =>
    simp [tallyM, ih]
    apply bind_congr
    intro b
    cases b <;> simp

theorem tallyM_append (p : α → m Bool) (l r : List α) :
    tallyM p (l ++ r) = (do let a ← tallyM p l; let b ← tallyM p r; pure (a + b)) := by
  simp [tallyM_eq_mapM]

theorem tallyM_true (l : List α) : tallyM (m := m) (fun _ => pure true) l = pure l.length := by
  rw [tallyM_pure]
  simp

theorem skipM_pure (p : α → Bool) (l : List α) :
    skipM (m := m) (fun a => pure (p a)) l = pure (l.dropWhile p) := by
  induction l with
  | nil => rfl
  | cons a l ih =>
    simp only [skipM, pure_bind, List.dropWhile_cons]
    split <;> simp [ih]

theorem skipM_map (p : β → m Bool) (f : α → β) (l : List α) :
    skipM p (l.map f) = List.map f <$> skipM (fun a => p (f a)) l := by
  induction l with
  | nil => simp [skipM]
  | cons a l ih =>
    simp only [List.map_cons, skipM, map_bind]
    congr 1
    funext b
    cases b <;> simp [ih]

theorem isEmpty_skipM (p : α → m Bool) (l : List α) : List.isEmpty <$> skipM p l = l.allM p := by
  induction l with
  | nil => simp [skipM]
  | cons a l ih =>
    simp only [skipM, List.allM, map_bind]
    apply bind_congr
    intro b
    cases b <;> simp [ih]

theorem skipM_append_of_pass (p : α → m Bool) (l r : List α) (h : ∀ a ∈ l, p a = pure true) :
    skipM p (l ++ r) = skipM p r := by
  induction l <;> simp_all [skipM]

theorem threadM_pure (f : σ → α → σ × β) (s : σ) (l : List α) :
    threadM (m := m) (fun s a => pure (f s a)) s l = pure (thread f s l) := by
  induction l generalizing s with
  | nil => rfl
  | cons a l ih => simp [threadM, thread, ih]

theorem threadM_append (f : σ → α → m (σ × β)) (s : σ) (l r : List α) :
    threadM f s (l ++ r) = (do
      let x ← threadM f s l
      let y ← threadM f x.1 r
      pure (y.1, x.2 ++ y.2)) := by
  induction l generalizing s <;> simp_all [threadM]

theorem fst_threadM (f : σ → α → m (σ × β)) (s : σ) (l : List α) :
    (·.1) <$> threadM f s l = l.foldlM (fun s a => (·.1) <$> f s a) s := by
  induction l generalizing s with
  | nil => simp [threadM]
  | cons a l ih => simp [threadM, ← ih]

theorem threadM_stateless (f : α → m β) (s : σ) (l : List α) :
    threadM (fun s a => (s, ·) <$> f a) s l = (s, ·) <$> l.mapM f := by
  induction l <;> simp_all [threadM]

theorem threadM_eq_run_mapM (f : α → StateT σ m β) (s : σ) (l : List α) :
    threadM (fun s a => Prod.swap <$> (f a).run s) s l = Prod.swap <$> (l.mapM f).run s := by
  induction l generalizing s with
  | nil => simp [threadM]
  | cons a l ih => simp [threadM, ih]

theorem againM_one (f : α → m α) (a : α) : againM f 1 a = f a := by
  simp [againM]

theorem againM_pure (f : α → α) (k : Nat) (a : α) :
    againM (m := m) (fun x => pure (f x)) k a = pure (again f k a) := by
  induction k generalizing a <;> simp_all [againM, again]

theorem againM_add (f : α → m α) (j k : Nat) (a : α) :
    againM f (j + k) a = againM f j a >>= againM f k := by
  induction j generalizing a with
  | zero => simp
  | succ j ih =>
    rw [Nat.add_right_comm]
    simp only [againM, bind_assoc]
    exact bind_congr ih

theorem againM_succ_right (f : α → m α) (k : Nat) (a : α) :
    againM f (k + 1) a = againM f k a >>= f := by
  rw [againM_add]
  apply bind_congr
  exact againM_one f

theorem againM_comm (f : α → m α) (j k : Nat) (a : α) :
    againM f j a >>= againM f k = againM f k a >>= againM f j := by
  rw [← againM_add, ← againM_add, Nat.add_comm]

theorem againM_mul (f : α → m α) (j k : Nat) (a : α) :
    againM f (j * k) a = againM (againM f j) k a := by
  induction k with
  | zero => simp
  | succ k ih => rw [Nat.mul_succ, againM_add, againM_succ_right, ih]

theorem againM_fixed {f : α → m α} {a : α} (h : f a = pure a) (k : Nat) :
    againM f k a = pure a := by
  induction k <;> simp_all [againM]

theorem againM_eq_finFold (f : α → m α) (k : Nat) :
    againM f k = Fin.foldlM k fun a _ => f a := by
  induction k with
  | zero => simp
  | succ k ih =>
    funext a
    rw [Fin.foldlM_succ, againM, ih]

theorem pipelineM_append (fs gs : List (α → m α)) (a : α) :
    pipelineM (fs ++ gs) a = pipelineM fs a >>= fun b => pipelineM gs b := by
  simp [pipelineM_eq_foldlM]

theorem pipelineM_replicate (f : α → m α) (k : Nat) (a : α) :
    pipelineM (List.replicate k f) a = againM f k a := by
  induction k generalizing a with
  | zero => rfl
  | succ k ih => simp [List.replicate_succ, pipelineM, againM, ih]

theorem pipelineM_idle (fs : List (α → m α)) (a : α) (h : ∀ f ∈ fs, f a = pure a) :
    pipelineM fs a = pure a := by
  induction fs with
  | nil => rfl
  | cons f fs ih =>
    rw [pipelineM, h f (by simp), pure_bind]
    apply ih
    grind

theorem pipelineM_flatten (fss : List (List (α → m α))) (a : α) :
    pipelineM fss.flatten a = pipelineM (fss.map pipelineM) a := by
  induction fss generalizing a <;> simp_all [pipelineM, pipelineM_append]

theorem weighM_cons (w : α → m Nat) (a : α) (l : List α) (s : Nat) :
    weighM w (a :: l) s = w a >>= fun x => weighM w l (s + x) := by
  simp [weighM]

theorem weighM_eq_mapM (w : α → m Nat) (l : List α) (s : Nat) :
    weighM w l s = (fun xs => s + xs.sum) <$> l.mapM w := by
  induction l generalizing s with
  | nil => simp [weighM]
  | cons a l ih => simp [weighM_cons, ih, Nat.add_assoc]

theorem weighM_shift (w : α → m Nat) (l : List α) (s : Nat) :
    weighM w l s = (s + ·) <$> weighM w l 0 := by
  simp [weighM_eq_mapM]

theorem weighM_pure (w : α → Nat) (l : List α) :
    weighM (m := m) (fun a => pure (w a)) l 0 = pure (l.map w).sum := by
  rw [weighM_eq_mapM]
  simp

theorem tallyM_le_of_some {p : α → Option Bool} {l : List α} {k : Nat}
    (h : tallyM p l = some k) : k ≤ l.length := by
  induction l generalizing k with
  | nil => simp_all
  | cons a l ih =>
    simp [tallyM, Option.bind_eq_some_iff] at h
    grind

theorem skipM_suffix {p : α → Option Bool} {l r : List α} (h : skipM p l = some r) : r <:+ l := by
  induction l with
  | nil => simp_all [skipM]
  | cons a l ih =>
    rw [List.suffix_cons_iff]
    rcases hp : p a with _ | _ | _ <;> simp_all [skipM]

theorem againM_invariant {f : α → Option α} {P : α → Prop}
    (hf : ∀ a b, P a → f a = some b → P b) {k : Nat} {a b : α} (ha : P a)
    (h : againM f k a = some b) : P b := by
  induction k generalizing a with
  | zero => simp_all
  | succ k ih =>
    obtain ⟨c, hc, hb⟩ := Option.bind_eq_some_iff.mp h
    exact ih (hf a c ha hc) hb

theorem againM_stays_none {f : α → Option α} {j k : Nat} {a : α} (h : againM f j a = none)
    (hk : j ≤ k) : againM f k a = none := by
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le hk
  simp [againM_add, h]

theorem againM_earlier_some {f : α → Option α} {j k : Nat} {a b : α} (h : againM f k a = some b)
    (hj : j ≤ k) : ∃ c, againM f j a = some c := by
  cases hc : againM f j a with
  | none => simp [againM_stays_none hc hj] at h
  | some c => exact ⟨c, rfl⟩

theorem tallyM_toList (p : α → Bool) (xs : Array α) :
    tallyM (m := m) (fun a => pure (p a)) xs.toList = pure (xs.countP p) := by
  rcases xs with ⟨l⟩
  simp [tallyM_pure]

theorem skipM_length_le {p : α → Option Bool} {l r : List α} (h : skipM p l = some r) :
    r.length ≤ l.length := by
  obtain ⟨t, rfl⟩ := skipM_suffix h
  simp

end Effectful
