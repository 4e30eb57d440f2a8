Collections:
  - Name: CV-YOLO
    README: configs/cv_yolo/README.md
    Paper:
      Title: "CV-YOLO: A Complex-Valued Convolutional Neural Network for Oriented Ship Detection in Single-Polarization Single-Look Complex SAR Images"

Models:
  - Name: cv-yolo-n-cpu_s1-chips
    In Collection: CV-YOLO
    Config: configs/cv_yolo/cv-yolo-n-cpu_s1-chips.py
  - Name: cv-yolo-n-demo_sim-slc
    In Collection: CV-YOLO
    Config: configs/cv_yolo/cv-yolo-n-demo_sim-slc.py
  - Name: cv-yolo-n-paper_csrsdd
    In Collection: CV-YOLO
    Config: configs/cv_yolo/cv-yolo-n-paper_csrsdd.py
  - Name: cv-yolo-n_csrsdd
    In Collection: CV-YOLO
    Config: configs/cv_yolo/cv-yolo-n_csrsdd.py
  - Name: cv-yolo-n_sim-slc
    In Collection: CV-YOLO
    Config: configs/cv_yolo/cv-yolo-n_sim-slc.py
